// What a vertex shader must cover, and its fragment shader fill.
const float FLOOR_REACH = 1.12;  // Of the halo, in radii of the ring.
const vec3 HALF_TILE = vec3(1.0, 1.04, 0.32);
