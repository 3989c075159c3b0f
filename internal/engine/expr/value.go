// Package expr compiles the expressions of scenario files. The syntax is that
// of expr-lang; names are checked once, and only repeatable operations exist.
package expr

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Kind is the type of a value.
type Kind uint8

// The kinds.
const (
	Nil Kind = iota
	Number
	Bool
	Text
	// Ref is a room, thing, agent or memory.
	Ref
	// Failed is the result of an evaluation that went wrong; Text says why.
	Failed
	// Any is the kind of an expression whose kind is known only when it runs.
	Any
	// List lasts only while its expression runs. Its items are in the Env's Lists.
	List
)

func (k Kind) String() string {
	return [...]string{"nothing", "a number", "true or false", "text", "someone or something", "a failure", "any value", "a list"}[k]
}

// Value is plain data. The zero Value is nil.
type Value struct {
	Kind Kind
	Ref  int32
	// Num holds a Number, or 1 for true. In a Ref, the host may keep what it likes there.
	Num  float64
	Text string
}

// NumberOf makes a number, or a failure when x is not finite.
func NumberOf(x float64) Value {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return Fail("the result is not a finite number")
	}
	return Value{Kind: Number, Num: x + 0} // adding 0 turns -0 into 0
}

// BoolOf makes true or false.
func BoolOf(b bool) Value {
	if b {
		return Value{Kind: Bool, Num: 1}
	}
	return Value{Kind: Bool}
}

// TextOf makes text.
func TextOf(s string) Value { return Value{Kind: Text, Text: s} }

// RefOf makes a reference, or nil from zero.
func RefOf[ID ~int32](id ID) Value {
	if id == 0 {
		return Value{}
	}
	return Value{Kind: Ref, Ref: int32(id)}
}

// Fail makes a failure.
func Fail(format string, args ...any) Value {
	return Value{Kind: Failed, Text: fmt.Sprintf(format, args...)}
}

// True reports whether the value is true.
func (v Value) True() bool { return v.Kind == Bool && v.Num != 0 }

// As checks a value's kind at run time, and gives a failure for the wrong one. Nil counts as false.
func (v Value) As(kind Kind, source string) Value {
	switch {
	case v.Kind == kind || v.Kind == Failed || kind == Any:
		return v
	case v.Kind == Nil && kind == Bool:
		return BoolOf(false)
	}
	return Fail("%s is %s, but %s is needed", source, v.Kind, kind)
}

// Env is where an expression runs. The terms that Names makes know its real type.
type Env interface {
	// NameOf is what a reference equals as text, and LabelOf how it reads in a sentence.
	NameOf(ref int32) string
	LabelOf(ref int32) string
	HasType(ref int32, kind string) bool
	// Note is told the value of each field and call, as it is read.
	Note(source string, v Value)
	Phrases() *PhraseCache
	Lists() *Lists
}

// Words gives a value as it reads in a sentence.
func (v Value) Words(env Env) string {
	switch v.Kind {
	case Nil:
		return "nothing"
	case Number:
		if whole := int32(v.Num); math.Abs(v.Num) < 100 && float64(whole) == v.Num {
			return strconv.Itoa(int(whole)) // Itoa does not allocate below 100
		}
		if math.Abs(v.Num) < 0.01 && v.Num != 0 {
			return strconv.FormatFloat(v.Num, 'g', 2, 64)
		}
		return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(v.Num, 'f', 2, 64), "0"), ".")
	case Bool:
		return strconv.FormatBool(v.True())
	case Ref:
		return env.LabelOf(v.Ref)
	case List:
		return listWords(env.Lists().Items(v), env)
	}
	return v.Text
}

// Equal compares two values. A reference equals its own name.
func Equal(a, b Value, env Env) bool {
	switch {
	case a.Kind == Ref && b.Kind == Ref:
		return a.Ref == b.Ref
	case a.Kind == Ref && b.Kind == Text:
		return env.NameOf(a.Ref) == b.Text
	case a.Kind == Text && b.Kind == Ref:
		return env.NameOf(b.Ref) == a.Text
	}
	return a == b
}
