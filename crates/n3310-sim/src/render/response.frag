// The first pass, at 84x48: the liquid crystal moves towards the picture.

const float SECONDS_TO_DARKEN = 0.060;
const float SECONDS_TO_CLEAR = 0.125;

void main() {
  float seconds = inputs[0].x;
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float strip = texelFetch(picture, pixel / ivec2(4, 8), 0)[pixel.x % 4];
  float target = float(int(strip * 255.0 + 0.5) >> pixel.y % 8 & 1);
  float constant = mix(SECONDS_TO_CLEAR, SECONDS_TO_DARKEN, target);
  float steps = 255.0 * mix(target, darkness(pixel), exp(-seconds / constant));
  color = vec4(floor(steps) / 255.0, fract(steps), 0, 1);
}
