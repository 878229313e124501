// One `Shape` of an extension.

const vec2 TOWARDS_LIGHT = vec2(-0.45, -0.9);

float distanceToShape(vec2 at) {
  vec4 corners = inputs[0];
  float taper = inputs[1].x;
  float bend = inputs[1].y;
  vec2 relative = at / halfSize;
  at.y += bend * relative.x * relative.x;
  at.x /= 1.0 - taper * relative.y;
  bool top = at.y < (corners.y - corners.w) / 2.0;
  return distanceToBox(vec2(abs(at.x), top ? -at.y : at.y) - halfSize, top ? corners.xy : corners.zw);
}

void main() {
  float outline = inputs[2].x;
  float softness = inputs[2].y + 0.7;
  float bevel = inputs[2].z;
  float outside = distanceToShape(local);
  vec4 fill = mix(inputs[3], inputs[4], clamp(local.y / halfSize.y * 0.5 + 0.5, 0.0, 1.0));
  if (bevel != 0.0) {
    float facing = sign(bevel) * clamp(distanceToShape(local + TOWARDS_LIGHT) - outside, -1.0, 1.0);
    float rim = max(1.0 + outside / abs(bevel), 0.0);
    fill.rgb += rim * rim * facing * (facing > 0.0 ? vec3(0.26) : 0.55 * fill.rgb);
  }
  if (outline > 0.0) {
    outside = max(outside, -outside - outline);
  }
  color = vec4(fill.rgb, 1) * fill.a * (1.0 - smoothstep(-softness, softness, outside));
}
