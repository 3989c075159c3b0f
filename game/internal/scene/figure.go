package scene

import (
	"image"
	"image/color"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
	"github.com/limbic/limbic/ui/palette"
)

// These are in the pixels of a person's sheet.
const (
	bodyWidth     = 14
	sidestep      = 4
	widestLoad    = 14
	loadAboveFeet = 10
)

// figure is an actor in sight.
type figure struct {
	actor  *view.Actor
	person sprite.Person
	feet   vec // in map pixels
	depth  float64
	// anchor is the position of the feet, rounded to a device pixel so that a walker does not shimmer.
	anchor image.Point
	// body is what a click hits, and badge is what floats over it.
	body, badge image.Rectangle
	bars        barForm
}

func figureOf(figures []figure, id view.ID) *figure {
	for i := range figures {
		if figures[i].actor.ID == id {
			return &figures[i]
		}
	}
	return nil
}

// rightHand is the direction of a person's right hand, for each facing. People step that way to pass each other.
var rightHand = [...]vec{view.Down: {-1, 0}, view.Left: {0, -1}, view.Right: {0, 1}, view.Up: {1, 0}}

func (s *drawState) positionOf(a *view.Actor) view.Point {
	at := vec{a.Was.X, a.Was.Y}.towards(vec{a.At.X, a.At.Y}, s.Blend)
	return view.Point{X: at.x, Y: at.y}
}

func (s *drawState) gatherFigures() {
	s.figures = s.figures[:0]
	for i := range s.Scene.Actors {
		if f := s.placeFigure(&s.Scene.Actors[i]); s.near(vecOf(f.anchor), 2) {
			s.figures = append(s.figures, f)
		}
	}
	people := len(s.figures)
	if s.repeated {
		// Or the detail would flicker as the neighbours walk in and out of sight.
		people = min(people, s.blocks.Each)
	}
	s.detail = detailFor(s.tile/s.camera.uiScale, people)
	for i := range s.figures {
		f := &s.figures[i]
		s.setBody(f)
		s.hits = append(s.hits, hit{Target: Target{f.actor.ID, view.KindAgent, f.actor.Label}, area: f.body, depth: f.depth})
	}
}

// placeFigure works out where an actor's feet are.
func (s *drawState) placeFigure(a *view.Actor) figure {
	at := s.positionOf(a)
	feet := s.inPixels(view.Point{X: at.X, Y: at.Y + 0.5})
	if a.Passing {
		feet = feet.plus(rightHand[a.Facing].times(sidestep * s.camera.tile.x / artTile))
	}
	f := figure{actor: a, feet: feet, depth: feet.y, anchor: s.projection.toScreen(feet).rounded()}
	if a.Sitting || a.Lying {
		f.depth = max(f.depth, s.seatDepth(tileOf(at)))
	}
	return f
}

// setBody gives a figure the sprite and size that suit the level of detail.
func (s *drawState) setBody(f *figure) {
	if s.detail == detailDots {
		side := s.dotSide() + round(4*s.camera.uiScale)
		f.body = centredOn(f.anchor.Sub(image.Pt(0, round(s.tile/2))), image.Pt(side, side))
		return
	}
	f.person = s.art.person(f.actor.Sprite, f.actor.Name)
	if f.actor.Lying {
		f.body = s.lyingBody(f)
		return
	}
	f.body = standingOn(f.anchor, vec{bodyWidth, float64(f.person.Height)}.times(s.artZoom).rounded())
}

// pose is the frame of its sheet that a figure shows.
func (s *drawState) pose(a *view.Actor) (action sprite.Action, facing sprite.Facing, frame int) {
	action = sprite.State{Pose: a.Pose, Seated: a.Sitting, Walking: a.Walking, Carrying: a.Carries != 0 || a.Prop != ""}.Action()
	return action, sprite.Facing(a.Facing), action.FrameAt(s.milliseconds + stagger(int(a.ID)))
}

// inFrame is where a point of a figure's frame is on the screen.
func (s *drawState) inFrame(f *figure, p image.Point) vec {
	return vecOf(f.anchor).plus(vecOf(p.Sub(sprite.Feet)).times(s.artZoom))
}

func (s *drawState) drawFigure(f *figure) {
	if f.actor.Lying {
		s.painter.draw(s.art.lyingPicture(f), s.lyingQuad(f), white)
		return
	}
	action, facing, frame := s.pose(f.actor)
	hand, behind := sprite.Hand(action, facing, frame)
	if behind {
		s.drawHeld(f, hand)
	}
	s.drawBody(f, white, s.detail >= detailBars)
	if !behind {
		s.drawHeld(f, hand)
	}
}

// drawThrough lets the player show faintly through whatever is in front of them.
func (s *drawState) drawThrough() {
	f := figureOf(s.figures, s.Player)
	if f == nil || f.actor.Lying || f.actor.Sitting || s.detail == detailDots {
		return
	}
	s.drawBody(f, palette.Fade(white, 0.6), true)
}

func (s *drawState) drawBody(f *figure, tint color.NRGBA, withFace bool) {
	action, facing, frame := s.pose(f.actor)
	size := vec{sprite.FrameWidth, sprite.FrameHeight}.times(s.artZoom)
	s.painter.draw(picture{f.person.Image, sprite.Frame(action, facing, frame)}, quadAt(s.inFrame(f, image.Point{}), size), tint)
	if face, ok := sprite.Face(f.actor.Emotion, facing); ok && withFace {
		s.painter.draw(picture{f.person.Image, face}, quadAt(s.inFrame(f, sprite.FaceOffset(action, frame)), size), tint)
	}
}

func (s *drawState) drawHeld(f *figure, hand image.Point) {
	if load := s.loadOf(f.actor); load != nil {
		s.drawLoad(f, load)
	}
	if f.actor.Prop == "" {
		return
	}
	if prop := s.art.props.get(f.actor.Prop); prop != nil {
		s.drawCentred(picture{prop, prop.Rect}, s.inFrame(f, hand), s.artZoom, white)
	}
}

// loadShift is the offset of a carried thing, for each facing. For someone facing away it is to one side, so that
// it still shows.
var loadShift = [...]image.Point{view.Down: {0, 3}, view.Left: {-8, 1}, view.Right: {8, 1}, view.Up: {7, -1}}

// loadPlace is the point of a frame on which a load is centred. It bobs with each step and stroke.
func (s *drawState) loadPlace(a *view.Actor) image.Point {
	action, _, frame := s.pose(a)
	at := sprite.Feet.Add(loadShift[a.Facing]).Add(sprite.FaceOffset(action, frame))
	at.Y -= loadAboveFeet
	if action == sprite.Use {
		at.Y -= frame
	}
	return at
}

// loadOf returns the thing in someone's arms, or nil.
func (s *drawState) loadOf(a *view.Actor) *view.Thing {
	if a.Carries == 0 {
		return nil
	}
	for i := range s.Scene.Things {
		if t := &s.Scene.Things[i]; t.ID == a.Carries {
			return t
		}
	}
	return nil
}

// drawLoad draws the thing that a figure carries, shrunk to fit in its arms.
func (s *drawState) drawLoad(f *figure, t *view.Thing) {
	var load picture
	natural := s.projection.zoom
	switch {
	case t.Object == view.NoObject:
		load, natural = s.art.prop(t.Sprite), s.artZoom
	case s.m.Objects[t.Object].Sprite.Tile != 0:
		load = pictureOf(s.m, frameOf(s.m, s.m.Objects[t.Object].Sprite.Tile, s.milliseconds))
	default:
		return
	}
	load = s.art.trimmed(load)
	zoom := min(natural, widestLoad*s.artZoom/float64(max(load.rect.Dx(), load.rect.Dy(), 1)))
	s.drawCentred(load, s.inFrame(f, s.loadPlace(f.actor)), zoom, white)
}

// drawCentred draws a picture centred on a point. Half of an odd side is rounded down, to stay on the picture's
// own pixel grid.
func (s *drawState) drawCentred(p picture, at vec, zoom float64, tint color.NRGBA) {
	s.painter.draw(p, quadAt(at.minus(vecOf(p.rect.Size().Div(2)).times(zoom)), vecOf(p.rect.Size()).times(zoom)), tint)
}
