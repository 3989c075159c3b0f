package scene

import (
	"image"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/internal/session/view"
)

func TestFitShowsTheWholeMapBesideTheButtonsAndFillsOneSide(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := New(testSetting())
		bounds := image.Rect(30, 50, rapid.IntRange(200, 3000).Draw(t, "right"), rapid.IntRange(200, 2000).Draw(t, "bottom"))
		v.SetBounds(bounds, 1)
		bounds.Max.X -= view.RailWidth
		shown := quadAt(vec{}, v.camera.extent).project(v.camera.projection()).bounds()
		if !shown.In(bounds) || min(bounds.Dx()-shown.Dx(), bounds.Dy()-shown.Dy()) > 2*fitMargin+1 {
			t.Fatalf("the map is at %v in %v", shown, bounds)
		}
	})
}

func TestZoomKeepsThePointUnderTheCursor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := testView()
		spot := vec{rapid.Float64Range(8, 312).Draw(t, "x"), rapid.Float64Range(8, 152).Draw(t, "y")}
		cursor := v.camera.projection().toScreen(spot).rounded()
		before := v.camera.zoom
		factor := rapid.Float64Range(1, 4).Draw(t, "factor")
		v.ZoomAt(cursor, factor)
		if drift := v.camera.projection().toScreen(spot).minus(vecOf(cursor)).length(); drift > factor+1 || v.camera.zoom != before*factor {
			t.Fatalf("drifted %.1f pixels at zoom %v", drift, v.camera.zoom)
		}
	})
}

func TestTheMapCannotBeLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := testView()
		far := rapid.Float64Range(-1e5, 1e5)
		for range 8 {
			v.Pan(far.Draw(t, "dx"), far.Draw(t, "dy"))
			v.ZoomAt(image.Pt(10, 10), rapid.Float64Range(-1, 50).Draw(t, "factor"))
			if shown := quadAt(vec{}, v.camera.extent).project(v.camera.projection()).bounds(); !shown.Overlaps(testBounds) {
				t.Fatalf("the map is at %v", shown)
			}
		}
	})
}

func TestAMovedCameraOutlastsResizeAndReload(t *testing.T) {
	v := testView()
	v.ZoomAt(image.Pt(100, 100), 2)
	centre, zoom := v.camera.centre, v.camera.zoom
	v.SetBounds(image.Rect(0, 0, 900, 700), 1)
	v.SetSetting(testSetting())
	if v.camera.centre != centre || v.camera.zoom != zoom {
		t.Errorf("the camera went from %v at %v to %v at %v", centre, zoom, v.camera.centre, v.camera.zoom)
	}
}

func playOut(v *View, scene *view.Scene) (last *drawState) {
	for range 90 {
		last = v.compose(Frame{Scene: scene, Blend: 1}, 16*time.Millisecond)
	}
	return last
}

func TestFollowingCentresOnAnAgentThroughAReload(t *testing.T) {
	v := testView()
	scene := &view.Scene{Actors: []view.Actor{actorAt(7, "A", 3.5, 3.5), actorAt(8, "B", 15.5, 6.5)}}
	v.Follow(7)
	playOut(v, scene)
	v.SetSetting(testSetting())
	scene.Actors = []view.Actor{actorAt(7, "B", 15.5, 6.5), actorAt(8, "A", 4.5, 3.5)}
	s := playOut(v, scene)
	if off := s.toScreen(scene.Actors[1].At).minus(middle(testBounds)).length(); off > 1 || v.Following() != 8 {
		t.Errorf("following %d, %.1f pixels off centre", v.Following(), off)
	}
	v.Pan(5, 0)
	if v.Following() != 0 {
		t.Error("panning did not stop it")
	}
}

func TestRevealDivesToSomeoneSmallAndKeepsToTheMap(t *testing.T) {
	v, bounds := testView(), image.Rect(0, 0, 280, 140)
	v.SetBounds(bounds, 1)
	v.Reveal(7)
	s := playOut(v, &view.Scene{Actors: []view.Actor{actorAt(7, "A", 1.5, 1.5)}})
	if shown := quadAt(vec{}, v.camera.extent).project(v.camera.projection()).bounds(); s.detail != detailNames || figureOf(s.figures, 7) == nil || !bounds.In(shown) {
		t.Errorf("the map is at %v, with the detail %d", shown, s.detail)
	}
}

func TestRevealMovesOnlyForWhatIsOutOfSight(t *testing.T) {
	v := testView()
	scene := &view.Scene{Actors: []view.Actor{actorAt(7, "A", 2.5, 2.5), actorAt(8, "B", 17.5, 8.5)}}
	v.ZoomAt(image.Pt(60, 60), 3)
	centre := v.camera.centre
	v.Reveal(7)
	playOut(v, scene)
	if v.camera.centre != centre {
		t.Error("it moved for someone in sight")
	}
	v.Reveal(8)
	if s := playOut(v, scene); figureOf(s.figures, 8) == nil || v.Following() != 0 {
		t.Errorf("B is not in sight, or is followed")
	}
}
