package sim

import (
	"encoding/json"
	"errors"
	"strconv"

	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Value is a number, true or false, text, or nothing, which is the zero Value.
// Someone or something is its name as text, and such text serves as a target.
// A time, such as 2m, is a number of seconds. Values can be compared with ==.
// [Simulation.Eval] can also give a list, which nothing takes back.
type Value struct{ value expr.Value }

// Number makes a Value. One that is not finite is a mistake wherever it is used.
func Number(x float64) Value { return Value{expr.NumberOf(x)} }

// Bool makes a Value.
func Bool(b bool) Value { return Value{expr.BoolOf(b)} }

// Text makes a Value. Its accents are composed, as those in a scenario's files are.
func Text(s string) Value { return Value{expr.TextOf(norm.NFC.String(s))} }

// Number gives the value if it is a number.
func (v Value) Number() (x float64, ok bool) {
	if v.value.Kind != expr.Number {
		return 0, false
	}
	return v.value.Num, true
}

// True reports whether the value is true.
func (v Value) True() bool { return v.value.True() }

// List gives the items of a list, and nil for any other value.
func (v Value) List() (items []Value) {
	if v.value.Kind == expr.List {
		_ = json.Unmarshal([]byte(v.value.Text), &items)
	}
	return items
}

// listOf keeps the items as JSON, so that a Value can still be compared.
func listOf(w *state.World, items []expr.Value) (Value, error) {
	values := make([]Value, len(items))
	for i, item := range items {
		values[i] = valueOf(w, item)
	}
	text, err := json.Marshal(values)
	return Value{expr.Value{Kind: expr.List, Text: string(text)}}, err
}

// written gives a value as a command takes it.
func (v Value) written() string {
	if v.value.Kind == expr.Text {
		return strconv.Quote(v.value.Text)
	}
	return v.String()
}

// String gives any value as text. Nothing is empty.
func (v Value) String() string {
	switch v.value.Kind {
	case expr.Number:
		return strconv.FormatFloat(v.value.Num, 'f', -1, 64)
	case expr.Bool:
		return strconv.FormatBool(v.value.True())
	}
	return v.value.Text
}

// MarshalJSON writes a JSON number, boolean, string, null or array.
func (v Value) MarshalJSON() ([]byte, error) {
	switch v.value.Kind {
	case expr.Nil:
		return []byte("null"), nil
	case expr.Text, expr.Failed:
		return json.Marshal(v.value.Text)
	}
	return []byte(v.String()), nil
}

// UnmarshalJSON reads what MarshalJSON writes, but for a list.
func (v *Value) UnmarshalJSON(data []byte) error {
	var read any
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	switch read := read.(type) {
	case nil:
		*v = Value{}
	case float64:
		*v = Number(read)
	case bool:
		*v = Bool(read)
	case string:
		*v = Text(read)
	default:
		return errors.New("a value is a number, true or false, text or null, not a list or an object")
	}
	return nil
}

// mistake gives the error that a value stands for, such as a number that is not finite, or else nil.
func (v Value) mistake() error {
	switch v.value.Kind {
	case expr.Failed:
		return errors.New(v.value.Text)
	case expr.List:
		return errors.New("a list cannot be kept or passed on")
	}
	return nil
}

func valueOf(w *state.World, v expr.Value) Value {
	if v.Kind == expr.Ref {
		v = expr.TextOf(w.NameOf(state.ID(v.Ref)))
	}
	return Value{v}
}
