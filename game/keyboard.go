package game

import (
	"cmp"
	"runtime"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/limbic/limbic/internal/session/view"
)

// namedKeys mean the same on every layout.
var namedKeys = map[ebiten.Key]string{
	ebiten.KeyArrowLeft: view.KeyLeft, ebiten.KeyArrowRight: view.KeyRight, ebiten.KeyHome: view.KeyHome, ebiten.KeyEnd: view.KeyEnd,
	ebiten.KeyBackspace: view.KeyBackspace, ebiten.KeyDelete: view.KeyDelete, ebiten.KeyEnter: view.KeyEnter, ebiten.KeyNumpadEnter: view.KeyEnter,
	ebiten.KeyEscape: view.KeyEscape, ebiten.KeyTab: view.KeyTab, ebiten.KeySpace: view.KeySpace, ebiten.KeyF1: view.KeyF1,
}

var modifierKeys = []ebiten.Key{
	ebiten.KeyShift, ebiten.KeyShiftLeft, ebiten.KeyShiftRight, ebiten.KeyControl, ebiten.KeyControlLeft, ebiten.KeyControlRight,
	ebiten.KeyAlt, ebiten.KeyAltLeft, ebiten.KeyAltRight, ebiten.KeyMeta, ebiten.KeyMetaLeft, ebiten.KeyMetaRight,
}

// keyFrame is the keyboard's state in one frame. An ebiten.Key is only a position, named after what a US keyboard has there.
type keyFrame struct {
	pressed             []ebiten.Key
	typed               []rune
	shift, command, alt bool
	// typedPlain is set if the system types no characters while Ctrl or Meta is held. Any in typed are then plain
	// text, even if that key was down for part of the frame.
	typedPlain bool
	isDown     func(ebiten.Key) bool
	// label gives a key's character on the user's layout, if the system knows it.
	label func(ebiten.Key) string
}

func readKeyFrame() keyFrame {
	down := ebiten.IsKeyPressed
	meta := down(ebiten.KeyMeta)
	return keyFrame{
		pressed: inpututil.AppendJustPressedKeys(nil), typed: ebiten.AppendInputChars(nil), isDown: down, label: ebiten.KeyName,
		shift: down(ebiten.KeyShift), command: down(ebiten.KeyControl) || meta, alt: down(ebiten.KeyAlt),
		// A browser types with Ctrl held, and so does X11 with Meta.
		typedPlain: runtime.GOOS != "js" && (!meta || runtime.GOOS == "darwin"),
	}
}

func (f keyFrame) hasTyped(key ebiten.Key) bool {
	label := strings.ToLower(f.label(key))
	return label != "" && strings.Contains(strings.ToLower(string(f.typed)), label)
}

// keyboard turns frames into strokes.
type keyboard struct {
	// last is the latest key pressed that types a character. awaited is set until that character arrives, since an
	// input method can hold it back to a later frame.
	last    ebiten.Key
	awaited bool
	// The system repeats characters, but not named keys.
	repeat repeater
}

func (k *keyboard) strokes(f keyFrame, elapsed time.Duration) (strokes []view.Stroke) {
	// Windows reports AltGr, which types, as Ctrl and Alt.
	command := f.command && !f.alt
	typedPlain := !command || f.typedPlain
	add := func(s view.Stroke) {
		s.Shift = f.shift
		if f.alt {
			s.Key = "" // shortcuts with Alt are the desktop's
		}
		strokes = append(strokes, s)
	}
	var named []ebiten.Key
	for _, key := range f.pressed {
		switch {
		case namedKeys[key] != "":
			named = append(named, key)
		case slices.Contains(modifierKeys, key):
		case !typedPlain && len(f.typed) == 1:
			// Go by the typed character, since not every browser has labels for its keys.
			add(view.Stroke{Key: shortcut(string(f.typed), key), Command: true})
		case command && (!typedPlain || !f.hasTyped(key)):
			add(view.Stroke{Key: shortcut(f.label(key), key), Command: true})
		default:
			k.last = key
			k.awaited = true
		}
	}
	if typedPlain && len(f.typed) > 0 {
		for _, char := range f.typed {
			add(view.Stroke{Key: shortcut(string(char), k.last), Text: string(char), Repeat: !k.awaited})
		}
		k.awaited = false
	}
	for _, key := range named {
		k.repeat.start(key)
		add(view.Stroke{Key: namedKeys[key], Command: command})
	}
	if len(named) > 0 {
		return strokes
	}
	repeats := k.repeat.advance(f.isDown(k.repeat.key), elapsed)
	if repeats {
		add(view.Stroke{Key: namedKeys[k.repeat.key], Command: command, Repeat: true})
	}
	return strokes
}

// shortcut returns the name by which a typed character triggers shortcuts. It falls back on the US character at
// the key's position for letters of other alphabets, and for the top row, whose digits need Shift on AZERTY.
func shortcut(char string, key ebiten.Key) string {
	char = strings.ToLower(char)
	digitRow := key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9
	if char == "" || isForeign(char) || digitRow && !strings.ContainsAny(char, "abcdefghijklmnopqrstuvwxyz0123456789., ") {
		return cmp.Or(usCharacter(key), char)
	}
	return char
}

func isForeign(char string) bool {
	return strings.ContainsFunc(char, func(r rune) bool { return r > unicode.MaxASCII && !unicode.Is(unicode.Latin, r) })
}

func usCharacter(key ebiten.Key) string {
	switch {
	case key >= ebiten.KeyA && key <= ebiten.KeyZ:
		return string(rune('a' + key - ebiten.KeyA))
	case key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9:
		return string(rune('0' + key - ebiten.KeyDigit0))
	case key == ebiten.KeyComma:
		return ","
	case key == ebiten.KeyPeriod:
		return "."
	}
	return ""
}

// repeater presses a held key again and again.
type repeater struct {
	key  ebiten.Key
	held bool
	wait time.Duration
}

func (r *repeater) start(key ebiten.Key) { *r = repeater{key, true, 430 * time.Millisecond} }

// advance counts down to the next repeat, and reports whether it falls in this frame. down is whether the key is still held.
func (r *repeater) advance(down bool, elapsed time.Duration) bool {
	r.held = r.held && down
	r.wait -= elapsed
	if !r.held || r.wait > 0 {
		return false
	}
	r.wait = 50 * time.Millisecond
	return true
}
