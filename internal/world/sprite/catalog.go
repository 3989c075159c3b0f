// Package sprite knows the built-in people, props and effects, and how their
// sheets are laid out. It draws nothing itself.
package sprite

import (
	"fmt"
	"hash/fnv"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/limbic/limbic/assets"
)

// Extras is how many of person1, person2 and so on DefaultPerson picks from.
const Extras = 16

// EmotesPath is where the sheet of emotes is in assets.Files.
const EmotesPath = "emotes.png"

// People lists the built-in people, sorted.
func People() []string { return namesIn("people") }

// Props lists the built-in things to hold, sorted.
func Props() []string { return namesIn("props") }

// Effects lists the built-in effects, sorted.
func Effects() []string {
	isPart := func(name string) bool { return strings.Contains(name, ".") }
	return slices.DeleteFunc(namesIn("effects"), isPart)
}

// PersonPath is where a built-in person's sheet is in assets.Files.
func PersonPath(name string) string { return "people/" + name + ".png" }

// PropPath is where a built-in prop is in assets.Files.
func PropPath(name string) string { return "props/" + name + ".png" }

// EffectPath is where a built-in effect's strip is in assets.Files.
func EffectPath(name string) string { return "effects/" + name + ".png" }

// DefaultPerson picks a look for an agent that names none. It depends only on
// the name, and any Extras consecutively numbered names all look different.
func DefaultPerson(agentName string) string {
	stem := strings.TrimRight(agentName, "0123456789")
	number := uint32(0)
	for _, digit := range agentName[len(stem):] {
		number = (number*10 + uint32(digit-'0')) % Extras
	}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(stem)) // a hash never fails to write
	return fmt.Sprintf("person%d", 1+(hash.Sum32()>>8+number)%Extras)
}

func namesIn(folder string) []string {
	files, _ := fs.Glob(assets.Files, folder+"/*.png") // only a bad pattern fails
	for i, file := range files {
		files[i] = strings.TrimSuffix(path.Base(file), ".png")
	}
	slices.Sort(files)
	return files
}
