package state

import (
	"github.com/limbic/limbic/internal/engine/expr"
)

// Var is a named value.
type Var struct {
	Name  string
	Value expr.Value
}

// FindVar gives the value with a name, or nil.
func FindVar(vars []Var, name string) *expr.Value {
	for i := range vars {
		if vars[i].Name == name {
			return &vars[i].Value
		}
	}
	return nil
}

// SetVar changes or adds a value.
func SetVar(vars *[]Var, name string, value expr.Value) {
	if v := FindVar(*vars, name); v != nil {
		*v = value
	} else {
		*vars = append(*vars, Var{name, value})
	}
}
