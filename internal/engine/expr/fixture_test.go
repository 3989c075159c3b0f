package expr

import "fmt"

// town is the Env: reference 1 is Ann, and 2 is her cat.
type town struct{ counted int }

func (*town) Phrases() *PhraseCache    { return &PhraseCache{} }
func (*town) Note(string, Value)       {}
func (*town) NameOf(ref int32) string  { return [...]string{"", "Ann", "Cat1"}[ref] }
func (*town) LabelOf(ref int32) string { return [...]string{"", "Ann", "the cat"}[ref] }

// names is a small Names. Its vars have a kind only when they run.
type names struct{ mentioned []string }

func reading(kind Kind, v Value) Term { return Term{Kind: kind, Eval: func(Env) Value { return v }} }

var vars = map[string]Value{
	"price": NumberOf(6), "zero": NumberOf(0), "word": TextOf("tea"), "open": BoolOf(true), "unset": {},
}

func (*names) Name(name string) (Term, error) {
	switch name {
	case "self":
		return reading(Ref, RefOf(int32(1))), nil
	case "nobody":
		return reading(Ref, Value{}), nil
	case "world":
		return Term{Fields: func(name string) (Term, error) {
			if v, ok := vars[name]; ok {
				return reading(Any, v), nil
			}
			return Term{}, fmt.Errorf("there is no var %s", name)
		}}, nil
	}
	return Term{}, fmt.Errorf("there is no name %s", name)
}

func (*names) Field(of Term, name string) (Term, error) {
	v, ok := map[string]Value{"fear": NumberOf(0.25), "pet": RefOf(int32(2))}[name]
	if !ok {
		return Term{}, fmt.Errorf("there is no field %s", name)
	}
	return Map(of, v.Kind, func(_ Env, owner Value) Value {
		if owner.Kind != Ref {
			return Fail("%s is nobody", of.Source)
		}
		return v
	}), nil
}

// Call knows next(), which gives 1, 2, 3 and so on.
func (*names) Call(name string, _ []Term) (Term, error) {
	if name != "next" {
		return Term{}, fmt.Errorf("there is no function %s", name)
	}
	return Term{Kind: Number, Eval: func(env Env) Value {
		env.(*town).counted++
		return NumberOf(float64(env.(*town).counted))
	}}, nil
}

func (n *names) Mention(t Term) { n.mentioned = append(n.mentioned, t.Source) }

func (*town) Lists() *Lists { return &Lists{} }

func (*names) Over(string) (Names, bool) { return nil, false }

func (*town) HasType(int32, string) bool { return false }
