// Where a character is see-through, it has every other pixel of the frame, and what is behind it has
// the rest. See characters.rs.

// Less alpha than the first is nothing, and more than the second hides what is behind.
const float D_CLEAR = 0.004;
const float D_OPAQUE = 0.99;

bool D_IsCharactersPixel(vec2 pixel) {
    return (int(pixel.x) + int(pixel.y)) % 2 == 0;
}
