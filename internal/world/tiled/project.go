package tiled

import (
	"io/fs"
	"path"
	"slices"

	"github.com/limbic/limbic/internal/base/problem"
)

// unsetWhenEmpty are the properties whose mere presence means something, so that an empty default must not count.
var unsetWhenEmpty = []string{"footprint", "label", "pose", "facing"}

// findProject gives the project file in a folder or in the nearest one above it, or "".
func (l *loader) findProject(dir string) string {
	// A folder that cannot be listed has no project.
	entries, _ := fs.ReadDir(l.fsys, dir)
	for _, entry := range entries {
		if name := entry.Name(); path.Ext(name) == ".tiled-project" && name[0] != '.' {
			return path.Join(dir, name)
		}
	}
	if dir == "." {
		return ""
	}
	return l.findProject(path.Dir(dir))
}

// readProject reads the default properties of each class. Tiled leaves them out of its maps.
func (l *loader) readProject(dir string) {
	file := l.findProject(dir)
	if file == "" {
		return
	}
	root, _ := l.readDocument(problem.Pos{File: file}, file, "project")
	if root == nil {
		return
	}
	for _, class := range root.all("propertyTypes") {
		for _, e := range class.all("members") {
			p, value := propertyOf(e), e.attr("value")
			if p.Type == "class" || p.Type == "list" || slices.Contains(unsetWhenEmpty, p.Name) && (value == "" || value == "0") {
				continue
			}
			usable := l.checkProperty(&p)
			if name := tidy(class.attr("name")); usable {
				l.defaults[name] = append(l.defaults[name], p)
			}
		}
	}
}
