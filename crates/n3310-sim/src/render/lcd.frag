// The second pass, at the window's size: the pixels, their shadows and the glass around them.

// These three are measured in pixel widths.
const float GAP = 0.07;
const float GLASS_MARGIN = 4.0;
const vec2 SHADOW_OFFSET = vec2(0.3, 0.4);

// 84x48, or 48x84 for a game that is played with the phone on its side.
#define PIXELS inputs[3].xy

// How dark the cell at `place`, counted in pixels as the player sees them, is.
float darknessAt(vec2 place) {
  if (place != clamp(place, vec2(0), PIXELS - 0.001)) {
    return 0.0;
  }
  ivec2 cell = ivec2(place);
  return darkness(PIXELS.x > PIXELS.y ? cell : ivec2(cell.y, 47 - cell.x));
}

// The soft shadow that the crystal casts on the reflector behind it.
float shadowAt(vec2 place) {
  place -= SHADOW_OFFSET + 0.5;
  vec2 blend = smoothstep(0.15, 0.85, fract(place));
  return mix(
    mix(darknessAt(place), darknessAt(place + vec2(1, 0)), blend.x),
    mix(darknessAt(place + vec2(0, 1)), darknessAt(place + 1.0), blend.x),
    blend.y);
}

// What the backlight makes of a colour of the palette: white keeps it, and none leaves it dull.
vec3 lit(vec3 tone, vec3 light) {
  float level = max(light.r, max(light.g, light.b));
  float white = min(light.r, min(light.g, light.b));
  vec3 gray = vec3(dot(tone, vec3(0.3, 0.6, 0.1)));
  vec3 dull = 0.72 * mix(gray, tone, 0.6);
  return dull * (1.0 - level) + tone * white + gray * (0.42 * (level - white) + 0.7 * (light - white));
}

void main() {
  vec3 paper = inputs[0].rgb;
  vec3 ink = inputs[1].rgb;
  vec3 light = inputs[2].rgb;
  bool strict = inputs[3].z > 0.0;
  vec2 pitch = round(2.0 * halfSize / PIXELS);
  float unit = min(pitch.x, pitch.y);
  vec2 place = local / pitch + PIXELS / 2.0;
  if (strict) {
    color = vec4(mix(paper, ink, darknessAt(place)), 1);
    return;
  }

  // Each cell gives up the same sliver of its right and bottom edge to the gap.
  vec2 cover = clamp((1.0 - fract(place)) * pitch + 0.5 - GAP * unit, 0.0, 1.0);
  float cell = place == clamp(place, vec2(0), PIXELS) ? cover.x * cover.y : 0.0;
  float dark = cell * darknessAt(place);
  // A cell hides as much of the shadow as it is dark.
  vec3 tone = mix(paper * 1.04, paper, cell) * (1.0 - 0.15 * max(shadowAt(place) - dark, 0.0));
  tone = lit(mix(tone, ink, dark), light);

  // The light thins towards the corners, and the bezel shades the rim, mostly from above.
  vec2 glass = halfSize + GLASS_MARGIN * unit;
  vec2 radii = vec2(3.5 * unit);
  vec2 spread = local / glass;
  float rim = distanceToBox(abs(local - vec2(0.3, 0.7) * unit) - glass, radii) / unit;
  tone *= 1.0 - 0.06 * dot(spread, spread) - 0.3 * pow(smoothstep(-3.5, 1.0, rim), 2.0);
  color = vec4(tone, 1) * clamp(0.5 - distanceToBox(abs(local) - glass, radii), 0.0, 1.0);
}
