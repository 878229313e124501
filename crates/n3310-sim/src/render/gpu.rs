use crate::paint::Position;

/// The `vec4` attributes of one instance of `quad.vert`.
pub type Quad = [[f32; 4]; 7];

/// Where a quad lies. It reaches `padding` past its size, to leave room for soft edges.
pub(crate) struct Placement {
    pub center: Position,
    pub axis: Position,
    pub half_size: [f32; 2],
    pub padding: f32,
}

impl Placement {
    /// An axis this short gives a quad its direction and no visible stretch.
    pub const LEVEL: Position = Position::new(1.0 / 4096.0, 0.0);

    pub fn quad(self, [a, b, c, d, e]: [[f32; 4]; 5]) -> Quad {
        let (center, axis, [width, height]) = (self.center, self.axis, self.half_size);
        let size = [width, height, self.padding, 0.0];
        [[center.x, center.y, axis.x, axis.y], size, a, b, c, d, e]
    }
}

/// Where and how some quads are drawn.
#[derive(Clone, Copy)]
pub struct Pass {
    /// The program's number.
    pub program: u32,
    /// The texture that the `history` sampler reads.
    pub history: u32,
    /// The texture to draw into, or `None` for the window.
    pub target: Option<u32>,
    /// The size of the target in pixels, which is also the `viewport` uniform.
    pub size: [u32; 2],
}

/// The OpenGL or WebGL calls that the simulator needs. Colours blend as premultiplied alpha.
pub trait Gpu {
    /// Builds a program. Both sources lack the version line, and the fragment shader comes in two
    /// pieces.
    fn compile(&mut self, program: u32, vertex: &str, fragment: [&str; 2]);

    /// Fills an RGBA8 texture, or clears it. Each texture stays bound to the unit of its number.
    fn upload(&mut self, texture: u32, size: [u32; 2], pixels: Option<&[u8]>);

    /// Fills the window with one colour.
    fn clear(&mut self, color: [f32; 4]);

    /// Draws each quad as a strip of four vertices.
    fn draw(&mut self, pass: Pass, quads: &[Quad]);
}
