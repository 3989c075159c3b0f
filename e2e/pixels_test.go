package e2e

import (
	"os"
	"testing"

	"github.com/limbic/limbic/e2e/internal/rig"
)

// noPixelsVariable makes Mesa's software driver take every draw call and fill no pixel.
const noPixelsVariable = "LP_NO_RAST"

// skipPixels is for a test that never looks at the game's picture. All of the program's drawing still runs,
// but not the filling of pixels, which without a graphics card is most of a frame's cost.
func skipPixels(t *testing.T) {
	if !rig.TakingPictures() {
		t.Setenv(noPixelsVariable, "1")
	}
}

func hasPixels() bool { return os.Getenv(noPixelsVariable) == "" }
