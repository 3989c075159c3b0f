package expr

import (
	"errors"
	"strings"
)

// Template compiles text in which {...} holds an expression. {{ and }} are braces.
func Template(source string, names Names) (Term, error) {
	var parts []Term
	var plain strings.Builder
	endPlain := func() {
		parts = append(parts, Constant(TextOf(plain.String())))
		plain.Reset()
	}
	for rest := source; rest != ""; {
		switch {
		case strings.HasPrefix(rest, "{{") || strings.HasPrefix(rest, "}}"):
			plain.WriteByte(rest[0])
			rest = rest[2:]
		case rest[0] == '{':
			inside, after, closed := cutAtClosingBrace(rest[1:])
			if !closed {
				return Term{}, errors.New("a { is not closed; write {{ for a brace")
			}
			term, err := worded(inside, names)
			if err != nil {
				return term, err
			}
			endPlain()
			parts = append(parts, term)
			rest = after
		default:
			plain.WriteByte(rest[0])
			rest = rest[1:]
		}
	}
	endPlain()
	term := parts[0]
	if len(parts) > 1 {
		term = Term{Kind: Text, Eval: func(env Env) Value { return join(parts, env) }}
	}
	term.Source = source
	return term, nil
}

// worded compiles an expression in a template, where a list stands for its items' words.
func worded(source string, names Names) (Term, error) {
	term, err := compile(source, names)
	if err != nil {
		return term, err
	}
	if term.Kind != List {
		return term.Expect(Any)
	}
	return Map(term, Text, func(env Env, list Value) Value {
		defer env.Lists().Drop(list)
		return TextOf(list.Words(env))
	}), nil
}

// cutAtClosingBrace cuts at the first } outside quotes. If a quote is left open, it cuts at the first } of all.
func cutAtClosingBrace(s string) (inside, after string, found bool) {
	var quote byte
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case quote == 0 && c == '}':
			return s[:i], s[i+1:], true
		}
	}
	return strings.Cut(s, "}")
}

func join(parts []Term, env Env) Value {
	phrases := env.Phrases()
	mark := phrases.Begin()
	for _, part := range parts {
		v := part.Eval(env)
		if v.Kind == Failed {
			phrases.End(mark)
			return v
		}
		phrases.Add(v.Words(env))
	}
	return TextOf(phrases.End(mark))
}
