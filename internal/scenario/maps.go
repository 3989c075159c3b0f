package scenario

import (
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/tiled"
)

// loadMap reads what is under map:. It gives nil after a mistake.
func (l *loader) loadMap(n *yamldoc.Node) *tiled.Map {
	f := yamldoc.Fields{"file": n}
	if n.Kind == yamldoc.Map {
		f = l.shaped(n, keys.Map)
	}
	switch {
	case f["file"] != nil && f["plan"] != nil:
		l.Errorf(f["plan"], "a map has a file or a plan, but not both")
	case f["plan"] != nil:
		return l.readPlan(f["plan"], f["legend"])
	case f["file"] != nil:
		l.refuseKeys(f, "is for a plan, and this map is a file", "legend")
		return l.readTiled(f)
	default:
		l.Errorf(n, "a map needs file: or plan:")
	}
	return nil
}

func (l *loader) readTiled(f yamldoc.Fields) *tiled.Map {
	if len(f["file"].Block) > 1 {
		l.Errorf(f["file"], "a map is a path; to draw one here, put the rows under plan: |")
		return nil
	}
	name, _, ok := l.read(f["file"], "map")
	if !ok {
		return nil
	}
	m, problems := tiled.Load(l.files, name)
	for _, p := range problems {
		p.Pos = l.shown(p.Pos)
		l.Problems = append(l.Problems, p)
	}
	if m == nil {
		return nil
	}
	for i := range m.Regions {
		m.Regions[i].Pos = l.shown(m.Regions[i].Pos)
	}
	for i := range m.Objects {
		m.Objects[i].Pos = l.shown(m.Objects[i].Pos)
	}
	return m
}

func (l *loader) shown(at problem.Pos) problem.Pos {
	at.File = l.source.Show(at.File)
	return at
}
