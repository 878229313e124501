// The WebGL side of `n3310_sim::Gpu`.

const SHADER_HEADER =
  "#version 300 es\nprecision highp float;precision highp int;precision highp sampler2D;\n";
const QUAD_ATTRIBUTES = 7;
const QUAD_BYTES = 16 * QUAD_ATTRIBUTES;

/** @type {WebGLProgram[]} */
const programs = [];
/** @type {WebGLTexture[]} */
const textures = [];
/** @type {WebGLFramebuffer[]} */
const framebuffers = [];

/**
 * Sets up a context that is new, or restored after a loss.
 * @param {WebGL2RenderingContext} gl
 */
function prepareContext(gl) {
  textures.length = framebuffers.length = 0;
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  for (let index = 0; index < QUAD_ATTRIBUTES; index++) {
    gl.enableVertexAttribArray(index);
    gl.vertexAttribPointer(index, 4, gl.FLOAT, false, QUAD_BYTES, 16 * index);
    gl.vertexAttribDivisor(index, 1);
  }
}

/**
 * @param {WebGL2RenderingContext} gl
 * @returns {Imports}
 */
function gpuImports(gl) {
  return {
    compile(number, vertex, common, fragment) {
      const program = (programs[number] = gl.createProgram());
      /** @type {(type: number, source: string) => void} */
      const attach = (type, source) => {
        const shader = gl.createShader(type);
        // There is none while the context is lost.
        if (!shader) return;
        gl.shaderSource(shader, SHADER_HEADER + source);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
      };
      attach(gl.VERTEX_SHADER, text(vertex));
      attach(gl.FRAGMENT_SHADER, text(common) + text(fragment));
      gl.linkProgram(program);
    },

    upload(number, width, height, pixels) {
      gl.activeTexture(gl.TEXTURE0 + number);
      gl.bindTexture(gl.TEXTURE_2D, (textures[number] ??= gl.createTexture()));
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        gl.RGBA,
        width,
        height,
        0,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        pixels ? bytes(pixels) : null,
      );
      gl.bindFramebuffer(gl.FRAMEBUFFER, (framebuffers[number] ??= gl.createFramebuffer()));
      gl.framebufferTexture2D(
        gl.FRAMEBUFFER,
        gl.COLOR_ATTACHMENT0,
        gl.TEXTURE_2D,
        textures[number],
        0,
      );
    },

    clear(red, green, blue) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      gl.clearColor(red, green, blue, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
    },

    draw(number, history, target, width, height, quads) {
      const program = programs[number];
      const instances = bytes(quads);
      gl.useProgram(program);
      gl.uniform1i(gl.getUniformLocation(program, "history"), history);
      gl.uniform2f(gl.getUniformLocation(program, "viewport"), width, height);
      gl.bindFramebuffer(gl.FRAMEBUFFER, target < 0 ? null : framebuffers[target]);
      gl.viewport(0, 0, width, height);
      gl.bufferData(gl.ARRAY_BUFFER, instances, gl.STREAM_DRAW);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, instances.length / QUAD_BYTES);
    },
  };
}
