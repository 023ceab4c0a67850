// Whether what reaches `reach` metres from a point may be under a decal.
bool D_IsNearDecal(vec3 point, float reach) {
    for (int i = 0; i < dioramaDecals.count; ++i) {
        vec4 circle = dioramaDecals.circles[i];
        if (distance(point.xz, circle.xy) < circle.z + reach) return true;
    }
    return false;
}
