package tiled

import (
	"errors"

	"github.com/limbic/limbic/internal/base/problem"
)

// The limits keep a small or damaged file from asking for all of the memory or
// time. docs/maps.md lists them.
const (
	maxSide      = 4096    // tiles
	maxCells     = 4 << 20 // in one layer
	maxTileSide  = 8192    // pixels
	maxImageSide = 65536
	maxFileBytes = 64 << 20
	maxElements  = 1 << 20 // in one file
	maxDepth     = 64
	maxNumber    = 1 << 30 // any size or position, so that sums and products fit
	maxProblems  = 100
)

// budget is a limit on a total, which is charged before the work is done.
type budget struct {
	what        string
	limit, used int64
}

type budgets struct {
	bytes, layers, cells, tiles, pixels, objects, covered budget
}

func newBudgets() budgets {
	return budgets{
		bytes:   budget{what: "bytes in its files, counting templates and tile properties at each use", limit: 256 << 20},
		layers:  budget{what: "layers", limit: 1024},
		cells:   budget{what: "cells over all its tile layers", limit: 32 << 20},
		tiles:   budget{what: "tiles in its tilesets", limit: 1 << 18},
		pixels:  budget{what: "pixels in its images", limit: 64 << 20},
		objects: budget{what: "objects", limit: 100_000},
		covered: budget{what: "cells under its rooms, areas and solid objects", limit: 32 << 20},
	}
}

// errOverBudget only tells the caller of spend to stop. The user gets a problem that names the budget.
var errOverBudget = errors.New("the map is too large")

// spend charges a budget. It reports a problem for the first charge that does not fit, and fails all from then on.
func (l *loader) spend(at problem.Pos, b *budget, amount int64) error {
	if b.used > b.limit {
		l.errorCount++
		return errOverBudget
	}
	b.used += amount
	if b.used > b.limit {
		l.errorf(at, "the map is too large: it has more than %d %s", b.limit, b.what)
		return errOverBudget
	}
	return nil
}

// checkSize checks the size in tiles of a map, layer or chunk.
func (l *loader) checkSize(at problem.Pos, what string, width, height int) bool {
	switch {
	case width < 1 || height < 1:
		l.errorf(at, "the %s is %d×%d tiles, but needs a width and height of at least 1", what, width, height)
	case width > maxSide || height > maxSide || width*height > maxCells:
		l.errorf(at, "the %s is too large: %d×%d tiles, where the limit is %d a side and %d in all",
			what, width, height, maxSide, maxCells)
	default:
		return true
	}
	return false
}

func validTileSize(width, height int) bool {
	return min(width, height) >= 1 && max(width, height) <= maxTileSide
}
