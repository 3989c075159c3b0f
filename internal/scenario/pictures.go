package scenario

import (
	"io/fs"
	"path"
	"slices"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/sprite"
)

// picture reads the name of a built-in picture, or the path of a PNG file.
func (l *loader) picture(n *yamldoc.Node, what string, builtin []string) string {
	name, ok := l.Text(n, what)
	if !ok || slices.Contains(builtin, name) {
		return name
	}
	if path.Ext(name) != ".png" {
		l.Errorf(n, "there is no built-in %s %q, and it is no .png file%s", what, name, message.Hint(name, builtin))
		return ""
	}
	name, data, ok := l.read(n, what)
	var err error
	switch {
	case !ok:
	case what == "sprite":
		_, err = sprite.DecodePerson(data)
	case what == "effect":
		_, err = sprite.DecodeEffect(data)
		l.checkEffectParts(n, name)
	default:
		_, err = sprite.DecodeImage(data)
	}
	if err != nil {
		l.Errorf(n, "%s: %v", l.source.Show(name), err)
	}
	return name
}

// checkEffectParts reads the optional strips that lie beside an effect's own.
func (l *loader) checkEffectParts(n *yamldoc.Node, effect string) {
	for _, part := range sprite.Parts {
		if data, err := fs.ReadFile(l.files, part.Of(effect)); err == nil {
			_, err = sprite.DecodeEffect(data)
			if err != nil {
				l.Errorf(n, "%s: %v", l.source.Show(part.Of(effect)), err)
			}
		}
	}
}
