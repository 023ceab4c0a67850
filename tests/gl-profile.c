// Says where a frame's time goes, by shader program. Linux and GLX only.
//
//   cc -O2 -shared -fPIC tests/gl-profile.c -o /tmp/gl-profile.so
//   LD_PRELOAD=/tmp/gl-profile.so executor bench --out /tmp/bench.json --case wilds
//
// Each draw lies between two GPU timestamps. A software renderer has no useful ones: there, set
// GL_PROFILE_WAIT=1 and LP_NUM_THREADS=0 to time each draw by the clock. A program is named by the
// comment that our shaders begin with, or else by its textures. A frame ends at bench's glFinish.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_OBJECTS = 16384, MOST_DRAWS = 32768, SKIPPED_FRAMES = 5 };
enum { GL_TIMESTAMP = 0x8E28, GL_QUERY_RESULT = 0x8866 };

static struct Program { char name[80]; double ms; long draws; } programs[MOST_OBJECTS];
static unsigned queries[2 * MOST_DRAWS], drawn[MOST_DRAWS], in_use;
static int draws, frames, late_links, waits;

static void *(*look_up)(const char *);
#define GL(name, ...) ({ static void (*call)(); if (!call) call = look_up(#name); call(__VA_ARGS__); })

static double now_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

// Shaders and programs share one range of numbers.
static void shader_source(unsigned shader, int count, const char **text, const int *lengths) {
    char *source = strndup(text[0], lengths[0]), *name = programs[shader].name;
    char *ours = strstr(source, "\n#define DIORAMA_");
    strcpy(name, "engine:");
    if (ours) {
        *ours = 0;
        snprintf(name, 80, "%s", strrchr(source, '\n') + strlen("\n// "));
    }
    for (char *at = source; !ours && (at = strstr(at, "uniform sampler")); at++) {
        char sampler[40];
        if (sscanf(at, "%*s %*s %39[^;]", sampler) == 1) snprintf(strchr(name, 0), 80 - strlen(name), " %s", sampler);
    }
    free(source);
    GL(glShaderSource, shader, count, text, lengths);
}

static void attach_shader(unsigned program, unsigned shader) {
    strcpy(programs[program].name, programs[shader].name);
    GL(glAttachShader, program, shader);
}

static void link_program(unsigned program) {
    if (frames >= SKIPPED_FRAMES) ++late_links, fprintf(stderr, "frame %d links %s\n", frames, programs[program].name);
    GL(glLinkProgram, program);
}

static void use_program(unsigned program) {
    in_use = program;
    GL(glUseProgram, program);
}

static void draw_elements(unsigned mode, int count, unsigned type, void *indices, int instances) {
    if (!queries[0]) GL(glGenQueries, 2 * MOST_DRAWS, queries);
    int counts = frames >= SKIPPED_FRAMES && draws < MOST_DRAWS;
    if (counts && waits) GL(glFinish);
    if (counts && !waits) GL(glQueryCounter, queries[2 * draws], GL_TIMESTAMP);
    double start = now_ms();
    GL(glDrawElementsInstanced, mode, count, type, indices, instances);
    if (!counts) return;
    ++programs[in_use].draws;
    if (waits) {
        GL(glFinish);
        programs[in_use].ms += now_ms() - start;
    } else {
        GL(glQueryCounter, queries[2 * draws + 1], GL_TIMESTAMP);
        drawn[draws++] = in_use;
    }
}

static void draw_once(unsigned mode, int count, unsigned type, void *indices) {
    draw_elements(mode, count, type, indices, 1);
}

// What the processor spends in a call is listed as if it were a program.
#define CLOCKED(slot, what, call) do { \
    double start = now_ms(); \
    call; \
    struct Program *it = &programs[MOST_OBJECTS - slot]; \
    strcpy(it->name, "processor: " what); \
    if (frames >= SKIPPED_FRAMES) it->ms += now_ms() - start, ++it->draws; \
} while (0)

static void buffer_sub_data(unsigned target, intptr_t offset, intptr_t size, void *data) {
    CLOCKED(1, "uploading buffers", GL(glBufferSubData, target, offset, size, data));
}

static void tex_image(unsigned target, int level, int kind, int width, int height, int border,
                      unsigned format, unsigned type, void *data) {
    CLOCKED(2, "uploading textures", GL(glTexImage2D, target, level, kind, width, height, border, format, type, data));
}

static void finish(void) {
    CLOCKED(3, "waiting for the GPU", GL(glFinish));
    for (int n = 0; n < draws; ++n) {
        uint64_t start, end;
        GL(glGetQueryObjectui64v, queries[2 * n], GL_QUERY_RESULT, &start);
        GL(glGetQueryObjectui64v, queries[2 * n + 1], GL_QUERY_RESULT, &end);
        programs[drawn[n]].ms += (end - start) / 1e6;
    }
    draws = 0, ++frames;
}

static int costlier(const void *a, const void *b) {
    double difference = ((struct Program *)b)->ms - ((struct Program *)a)->ms;
    return (difference > 0) - (difference < 0);
}

__attribute__((destructor)) static void report(void) {
    double counted = frames - SKIPPED_FRAMES;
    if (counted <= 0) return;
    qsort(programs, MOST_OBJECTS, sizeof *programs, costlier);
    for (struct Program *it = programs; it->draws; ++it)
        fprintf(stderr, "%8.3f ms %7.1f calls  %s\n", it->ms / counted, it->draws / counted, it->name);
    fprintf(stderr, "%d programs linked in play\n", late_links);
}

static void *get_proc_address(const char *name) {
    static const struct { const char *name; void *ours; } hooks[] = {
        {"glShaderSource", shader_source}, {"glAttachShader", attach_shader},
        {"glLinkProgram", link_program},   {"glUseProgram", use_program},
        {"glDrawElements", draw_once},     {"glDrawElementsInstanced", draw_elements},
        {"glBufferSubData", buffer_sub_data}, {"glTexImage2D", tex_image},
        {"glFinish", finish},
    };
    for (size_t n = 0; n < sizeof hooks / sizeof *hooks; ++n)
        if (!strcmp(name, hooks[n].name)) return hooks[n].ours;
    return look_up(name);
}

// The engine loads OpenGL at run time, so this is the one place where it can be met.
void *dlsym(void *library, const char *name) {
    void *(*real)(void *, const char *) = dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34");
    void *found = real(library, name);
    if (!found || look_up || strcmp(name, "glXGetProcAddress")) return found;
    look_up = found, waits = getenv("GL_PROFILE_WAIT") != NULL;
    return get_proc_address;
}
