package paint

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/ui/internal/geom"
)

// mesh gathers triangles, in device pixels.
type mesh struct {
	white    *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint32
}

func newMesh() mesh {
	// Filling an image would move it off the atlas that the glyphs share, and break batches.
	white := image.NewAlpha(image.Rect(0, 0, 3, 3))
	for i := range white.Pix {
		white.Pix[i] = 0xff
	}
	return mesh{white: ebiten.NewImageFromImage(white)}
}

func (m *mesh) vertex(at geom.Point, c color.NRGBA) {
	m.vertices = append(m.vertices, ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: 1.5, SrcY: 1.5,
		ColorR: float32(c.R) / 255, ColorG: float32(c.G) / 255, ColorB: float32(c.B) / 255, ColorA: float32(c.A) / 255,
	})
}

func (m *mesh) quad(dst, src image.Rectangle, c color.NRGBA) {
	first := uint32(len(m.vertices))
	corners := func(r image.Rectangle) [4]image.Point {
		return [4]image.Point{r.Min, {r.Max.X, r.Min.Y}, {r.Min.X, r.Max.Y}, r.Max}
	}
	from := corners(src)
	for i, at := range corners(dst) {
		m.vertex(geom.Pt(float64(at.X), float64(at.Y)), c)
		v := &m.vertices[len(m.vertices)-1]
		v.SrcX, v.SrcY = float32(from[i].X), float32(from[i].Y)
	}
	m.indices = append(m.indices, first, first+1, first+2, first+1, first+2, first+3)
}

// line adds a strip whose edges fade out over one pixel.
func (m *mesh) line(from, to geom.Point, width float64, c color.NRGBA) {
	along := to.Sub(from)
	across := geom.Pt(-along.Y, along.X).Mul(1 / along.Len())
	c.A = uint8(float64(c.A) * min(width, 1))
	feather := c
	core := max(width-1, 0) / 2
	feather.A = 0
	rail := func(offset float64, c color.NRGBA) {
		m.vertex(from.Add(across.Mul(offset)), c)
		m.vertex(to.Add(across.Mul(offset)), c)
	}
	rail(-core-1, feather)
	rail(-core, c)
	if core > 0 {
		rail(core, c)
	}
	rail(core+1, feather)
	m.strip()
}

// strip joins the vertices as a triangle strip.
func (m *mesh) strip() {
	for i := uint32(2); int(i) < len(m.vertices); i++ {
		m.indices = append(m.indices, i-2, i-1, i)
	}
}

func (m *mesh) flush(dst, src *ebiten.Image) {
	dst.DrawTriangles32(m.vertices, m.indices, src, nil)
	m.vertices, m.indices = m.vertices[:0], m.indices[:0]
}
