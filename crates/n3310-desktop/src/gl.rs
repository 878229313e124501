//! The OpenGL side of [`Gpu`].
#![allow(unsafe_code, reason = "OpenGL is a foreign interface")]

use std::collections::HashMap;

use glow::{HasContext, PixelPackData, PixelUnpackData};
use glutin::context::{ContextApi, ContextAttributesBuilder, Version};
use glutin::display::GlDisplay;
use n3310_core::runtime::bytemuck;
use n3310_sim::host::{Gpu, Pass, Quad};

/// OpenGL 3.3 on a context that stays current on this thread for as long as this lives.
pub(crate) struct OpenGl {
    gl: glow::Context,
    programs: HashMap<u32, glow::Program>,
    textures: HashMap<u32, (glow::Texture, glow::Framebuffer)>,
    /// What stands in for the window, if anything.
    screen: Option<glow::Framebuffer>,
}

/// Asks for the version of OpenGL that the shaders are written in.
pub(crate) fn context_attributes() -> ContextAttributesBuilder {
    ContextAttributesBuilder::new().with_context_api(ContextApi::OpenGl(Some(Version::new(3, 3))))
}

impl OpenGl {
    /// # Safety
    /// A context of this display must stay current on this thread until the result is dropped.
    pub unsafe fn new(display: &impl GlDisplay) -> Result<Self, String> {
        const VEC4: i32 = size_of::<[f32; 4]>() as i32;
        // SAFETY: the context is current.
        let gl = unsafe {
            glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name))
        };
        // SAFETY: the context is current, and the attributes lie inside a `Quad`.
        unsafe {
            gl.enable(glow::BLEND);
            gl.blend_func(glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
            gl.bind_vertex_array(Some(gl.create_vertex_array()?));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
            for index in 0..Quad::default().len() as u32 {
                let (stride, offset) = (size_of::<Quad>() as i32, index as i32 * VEC4);
                gl.enable_vertex_attrib_array(index);
                gl.vertex_attrib_pointer_f32(index, 4, glow::FLOAT, false, stride, offset);
                gl.vertex_attrib_divisor(index, 1);
            }
        }
        Ok(Self {
            gl,
            programs: HashMap::new(),
            textures: HashMap::new(),
            screen: None,
        })
    }

    /// From now on, draws into a texture of this size and not into a window.
    pub fn draw_offscreen(&mut self, size: [u32; 2]) {
        /// Above the textures that the renderer uses.
        const TEXTURE: u32 = 7;
        self.upload(TEXTURE, size, None);
        self.screen = Some(self.textures[&TEXTURE].1);
    }

    /// What was drawn, as RGBA with the bottom row first.
    pub fn read_pixels(&self, [width, height]: [u32; 2]) -> Vec<u8> {
        use glow::{FRAMEBUFFER, RGBA, UNSIGNED_BYTE};
        let mut pixels = vec![0; 4 * width as usize * height as usize];
        let data = PixelPackData::Slice(Some(&mut pixels));
        let (gl, width, height) = (&self.gl, width as i32, height as i32);
        // SAFETY: the context is current, and `pixels` is as long as what is read.
        unsafe {
            gl.bind_framebuffer(FRAMEBUFFER, self.screen);
            gl.read_pixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, data);
        }
        pixels
    }
}

impl Gpu for OpenGl {
    fn compile(&mut self, number: u32, vertex: &str, fragment: [&str; 2]) {
        let gl = &self.gl;
        let stages = [
            (glow::VERTEX_SHADER, vertex),
            (glow::FRAGMENT_SHADER, &fragment.concat()),
        ];
        // SAFETY: the context is current.
        unsafe {
            let program = gl.create_program().expect("OpenGL makes a program");
            for (stage, source) in stages {
                let shader = gl.create_shader(stage).expect("OpenGL makes a shader");
                gl.shader_source(shader, &format!("#version 330 core\n{source}"));
                gl.compile_shader(shader);
                let compiled = gl.get_shader_compile_status(shader);
                assert!(compiled, "{}", gl.get_shader_info_log(shader));
                gl.attach_shader(program, shader);
            }
            gl.link_program(program);
            let linked = gl.get_program_link_status(program);
            assert!(linked, "{}", gl.get_program_info_log(program));
            self.programs.insert(number, program);
        }
    }

    fn upload(&mut self, number: u32, [width, height]: [u32; 2], pixels: Option<&[u8]>) {
        use glow::{COLOR_ATTACHMENT0, FRAMEBUFFER, RGBA, TEXTURE_2D, UNSIGNED_BYTE};
        let gl = &self.gl;
        let length = (4 * width * height) as usize;
        // Unlike WebGL, OpenGL leaves a texture undefined unless it is given bytes.
        let pixels = pixels.map_or_else(|| vec![0; length], |pixels| pixels[..length].to_vec());
        let (width, height) = (width as i32, height as i32);
        let data = PixelUnpackData::Slice(Some(&pixels));
        // SAFETY: the context is current, and `pixels` is as long as the texture.
        unsafe {
            let (texture, framebuffer) = *self.textures.entry(number).or_insert_with(|| {
                let texture = gl.create_texture().expect("OpenGL makes a texture");
                (
                    texture,
                    gl.create_framebuffer().expect("OpenGL makes a framebuffer"),
                )
            });
            gl.active_texture(glow::TEXTURE0 + number);
            gl.bind_texture(TEXTURE_2D, Some(texture));
            gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::NEAREST as i32);
            let format = glow::RGBA8 as i32;
            gl.tex_image_2d(
                TEXTURE_2D,
                0,
                format,
                width,
                height,
                0,
                RGBA,
                UNSIGNED_BYTE,
                data,
            );
            gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
            gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, Some(texture), 0);
        }
    }

    fn clear(&mut self, [red, green, blue, alpha]: [f32; 4]) {
        // SAFETY: the context is current.
        unsafe {
            self.gl.bind_framebuffer(glow::FRAMEBUFFER, self.screen);
            self.gl.clear_color(red, green, blue, alpha);
            self.gl.clear(glow::COLOR_BUFFER_BIT);
        }
    }

    fn draw(&mut self, pass: Pass, quads: &[Quad]) {
        let gl = &self.gl;
        let program = self.programs[&pass.program];
        let target = pass.target.map(|texture| self.textures[&texture].1);
        let [width, height] = pass.size;
        // SAFETY: the context is current, and the buffer holds every instance that is drawn.
        unsafe {
            gl.use_program(Some(program));
            let uniform = |name: &str| gl.get_uniform_location(program, name);
            gl.uniform_1_i32(uniform("history").as_ref(), pass.history as i32);
            gl.uniform_2_f32(uniform("viewport").as_ref(), width as f32, height as f32);
            gl.bind_framebuffer(glow::FRAMEBUFFER, target.or(self.screen));
            gl.viewport(0, 0, width as i32, height as i32);
            gl.buffer_data_u8_slice(
                glow::ARRAY_BUFFER,
                bytemuck::cast_slice(quads),
                glow::STREAM_DRAW,
            );
            gl.draw_arrays_instanced(glow::TRIANGLE_STRIP, 0, 4, quads.len() as i32);
        }
    }
}
