// Package keys lists the fixed keys of scenario files. The loader accepts
// exactly these, and the schema is made from them.
package keys

// Shape is a map with fixed keys. What names it in messages, as in "a rule".
type Shape struct {
	What string
	Keys []Key
}

// Key is one key of a shape, with a line for editors to show.
type Key struct {
	Name  string
	Form  Form
	About string
}

// Names lists the shape's keys.
func (s *Shape) Names() []string {
	names := make([]string, len(s.Keys))
	for i, k := range s.Keys {
		names[i] = k.Name
	}
	return names
}

// Form is what a value looks like.
type Form struct {
	Kind Kind
	// Low and High bound a Number, and Words are the choices of a Word.
	Low, High float64
	Words     []string
	Shape     *Shape
	// Of holds the form within a List, Named or ByEmotion, and those of an Either.
	Of []Form
}

// Kind is a kind of form.
type Kind uint8

// The kinds.
const (
	// Anything is checked only by the loader.
	Anything Kind = iota
	// Scalar is one value: a name, text, a time or an expression.
	Scalar
	Number
	Switch
	Word
	Keyed
	// List can also be written as its only item.
	List
	// Named is a map whose keys the designer chooses.
	Named
	ByEmotion
	Either
	// Step is a node of a tree.
	Step
)

// Between makes the form of a bounded number.
func Between(low, high float64) Form { return Form{Kind: Number, Low: low, High: high} }

// OneOf makes the form of a choice of words.
func OneOf(words ...string) Form { return Form{Kind: Word, Words: words} }

// ListOf makes the form of a list.
func ListOf(f Form) Form { return Form{Kind: List, Of: []Form{f}} }

// NamesOf makes the form of a map with names for keys.
func NamesOf(f Form) Form { return Form{Kind: Named, Of: []Form{f}} }

func keyed(s *Shape) Form    { return Form{Kind: Keyed, Shape: s} }
func byEmotion(f Form) Form  { return Form{Kind: ByEmotion, Of: []Form{f}} }
func either(of ...Form) Form { return Form{Kind: Either, Of: of} }

// The forms that the schema also uses for the parameters of steps.
var (
	One    = Form{Kind: Scalar}
	Effect = byEmotion(keyed(Shift))
	Traits = NamesOf(several)
	Goods  = either(One, NamesOf(One))
)

var (
	anything = Form{}
	several  = ListOf(One)
	flag     = Form{Kind: Switch}
	step     = Form{Kind: Step}
	unit     = Between(0, 1)
	level    = Between(0, 1000)
	profile  = byEmotion(unit)
	vars     = NamesOf(One)
	notes    = ListOf(either(One, NamesOf(profile)))
)
