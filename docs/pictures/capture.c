// Saves the colour, depth and stencil buffers around chosen steps of a frame, as a graphics debugger
// would show them. Linux and GLX only. `make` uses it; tests/gl-profile.c hooks OpenGL in the same way.
//
//   cc -O2 -shared -fPIC docs/pictures/capture.c -o capture.so -lm
//   CAPTURE='tool Mask,tool Colour' CAPTURE_INTO=out LD_PRELOAD=./capture.so executor shot ...
//
// A step is named by the start of its program's name, after "Diorama ". For step N it writes
// N-before and N-after, each as -colour.ppm, -depth.pgm and -stencil.pgm. The last frame's are kept.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_OBJECTS = 16384 };
enum {
    GL_VIEWPORT = 0x0BA2, GL_FLOAT = 0x1406,
    GL_STENCIL_INDEX = 0x1901, GL_DEPTH_COMPONENT = 0x1902, GL_RGB = 0x1907, GL_RED_SIZE = 0x8212,
    GL_DRAW_BINDING = 0x8CA6, GL_READ_FRAMEBUFFER = 0x8CA8, GL_READ_BINDING = 0x8CAA, GL_COLOUR_0 = 0x8CE0,
};

// For each shader and program, its step from 1, or 0. The two share one range of numbers.
static int steps[MOST_OBJECTS];
static int step_in_use, step_last_drawn;

static void *(*look_up)(const char *);
#define GL(name, ...) ({ static void (*call)(); if (!call) call = look_up(#name); call(__VA_ARGS__); })

static void shader_source(unsigned shader, int count, const char **text, const int *lengths) {
    char *source = strndup(text[0], lengths[0]), *list = strdup(getenv("CAPTURE")), *rest = list, wanted[128];
    steps[shader] = 0;
    for (int step = 1; rest; ++step) {
        snprintf(wanted, sizeof wanted, "// Diorama %s", strsep(&rest, ","));
        // A program that wraps one of ours holds both names, and its own comes first.
        char *name = strstr(source, "// Diorama ");
        if (name && !strncmp(name, wanted, strlen(wanted))) steps[shader] = step;
    }
    free(source), free(list);
    GL(glShaderSource, shader, count, text, lengths);
}

static void attach_shader(unsigned program, unsigned shader) {
    steps[program] = steps[shader];
    GL(glAttachShader, program, shader);
}

static void use_program(unsigned program) {
    step_in_use = steps[program];
    GL(glUseProgram, program);
}

// Writes 16 bits a channel, with the top row first.
static void write_picture(const char *when, const char *buffer, int channels, int width, int height, float *values) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%d-%s-%s", getenv("CAPTURE_INTO"), step_in_use, when, buffer);
    FILE *file = fopen(path, "wb");
    if (!file) perror(path), exit(1);
    fprintf(file, "P%d %d %d 65535\n", channels == 3 ? 6 : 5, width, height);
    for (int row = height - 1; row >= 0; --row)
        for (int n = 0; n < width * channels; ++n) {
            uint16_t value = fminf(fmaxf(values[row * width * channels + n], 0), 1) * 65535;
            putc(value >> 8, file), putc(value & 255, file);
        }
    fclose(file);
}

static void save(const char *when) {
    int viewport[4], drawn_to, read_from, bits;
    GL(glGetIntegerv, GL_VIEWPORT, viewport);
    GL(glGetIntegerv, GL_DRAW_BINDING, &drawn_to);
    GL(glGetIntegerv, GL_READ_BINDING, &read_from);
    GL(glBindFramebuffer, GL_READ_FRAMEBUFFER, drawn_to);
    GL(glGetFramebufferAttachmentParameteriv, GL_READ_FRAMEBUFFER, GL_COLOUR_0, GL_RED_SIZE, &bits);
    int width = viewport[2], height = viewport[3], pixels = width * height;
    float *values = calloc(pixels * 3, sizeof *values);

    // The G-buffer holds sRGB in 8 bits, and the lit frame holds linear light in more.
    GL(glReadPixels, 0, 0, width, height, GL_RGB, GL_FLOAT, values);
    for (int n = 0; bits > 8 && n < pixels * 3; ++n) values[n] = powf(values[n], 1 / 2.2f);
    write_picture(when, "colour.ppm", 3, width, height, values);

    // White is the near plane, and each doubling of the distance is a twelfth darker.
    GL(glReadPixels, 0, 0, width, height, GL_DEPTH_COMPONENT, GL_FLOAT, values);
    for (int n = 0; n < pixels; ++n) values[n] = 1 + log2f(1 - values[n]) / 12;
    write_picture(when, "depth.pgm", 1, width, height, values);

    GL(glReadPixels, 0, 0, width, height, GL_STENCIL_INDEX, GL_FLOAT, values);
    for (int n = 0; n < pixels; ++n) values[n] /= 255;
    write_picture(when, "stencil.pgm", 1, width, height, values);

    free(values);
    GL(glBindFramebuffer, GL_READ_FRAMEBUFFER, read_from);
}

static void draw_elements(unsigned mode, int count, unsigned type, void *indices, int instances) {
    if (step_in_use && step_in_use != step_last_drawn) save("before");
    GL(glDrawElementsInstanced, mode, count, type, indices, instances);
    if (step_in_use) save("after");
    step_last_drawn = step_in_use;
}

static void draw_once(unsigned mode, int count, unsigned type, void *indices) {
    draw_elements(mode, count, type, indices, 1);
}

static void *get_proc_address(const char *name) {
    static const struct { const char *name; void *ours; } hooks[] = {
        {"glShaderSource", shader_source}, {"glAttachShader", attach_shader}, {"glUseProgram", use_program},
        {"glDrawElements", draw_once},     {"glDrawElementsInstanced", draw_elements},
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
    look_up = found;
    return get_proc_address;
}
