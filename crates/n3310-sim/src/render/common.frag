// The start of every fragment shader.

// The LCD's 504 bytes, four to a texel.
uniform sampler2D picture;
// How dark each pixel is. Eight bits would round a fade differently at each monitor rate, so red
// holds the high byte and green the rest.
uniform sampler2D history;

in vec2 local;
flat in vec2 halfSize;
flat in vec4 inputs[5];

out vec4 color;

float darkness(ivec2 pixel) {
  return dot(texelFetch(history, pixel, 0).rg, vec2(1, 1.0 / 255.0));
}

// The signed distance to a rectangle with elliptical corners, from `edge` past its sides.
float distanceToBox(vec2 edge, vec2 radii) {
  vec2 corner = edge + radii;
  if (min(corner.x, corner.y) <= 0.0 || min(radii.x, radii.y) <= 0.0) {
    return max(edge.x, edge.y);
  }
  float reach = length(corner / radii);
  return reach * (reach - 1.0) / length(corner / radii / radii);
}
