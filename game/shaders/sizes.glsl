// What a vertex shader must cover, and its fragment shader fill.
const float FLOOR_REACH = 1.1;  // Of the halo, in radii of the ring. camera.py has it too.
const vec2 HALF_TILE = vec2(1.0, 0.96);  // Of a tile's face.
const float TILE_DEPTH = 1.3, TILE_CORNER = 0.2;
const float FADED = 0.7;  // How far up a tile's face its reflection ends.
