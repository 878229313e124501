// Places one instance of `Quad`. Every pass draws through this.

uniform vec2 viewport;

layout(location = 0) in vec4 centerAndAxis;
layout(location = 1) in vec4 sizeAndPadding;
layout(location = 2) in vec4 input0;
layout(location = 3) in vec4 input1;
layout(location = 4) in vec4 input2;
layout(location = 5) in vec4 input3;
layout(location = 6) in vec4 input4;

// The fragment's offset from the centre in pixels, along the quad's own axes.
out vec2 local;
flat out vec2 halfSize;
flat out vec4 inputs[5];

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  vec2 along = normalize(centerAndAxis.zw);
  halfSize = sizeAndPadding.xy + vec2(length(centerAndAxis.zw), 0);
  inputs = vec4[](input0, input1, input2, input3, input4);
  mat2 turn = mat2(along, -along.y, along.x);
  // Each GPU would snap a corner between pixels in its own way.
  vec2 pixel = round(centerAndAxis.xy + turn * (corner * (halfSize + sizeAndPadding.z)));
  local = (pixel - centerAndAxis.xy) * turn;
  gl_Position = vec4((pixel / viewport * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
