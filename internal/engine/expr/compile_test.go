package expr

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func evaluate(t *testing.T, source string, want Kind) Value {
	t.Helper()
	term, err := Compile(source, want, &names{})
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return term.Eval(&town{})
}

func TestValues(t *testing.T) {
	for want, sources := range map[Value][]string{
		NumberOf(7): {
			"7", "1 + 2 * 3", "(20 - 6) / 2", "10 - 2 - 1", "3.5 * 2", "7 / 2 * 2", "17 % 10", "-(-7)", "+7", "world.price + 1",
			"abs(-7)", "floor(7.9)", "ceil(6.1)", "round(6.5)", "-int(-7.9)", "sqrt(49)", "min(9, 7, 8)", "max(1, 7)",
			"clamp(9, 0, 7)", "clamp(1, 7, 9)", "clamp(7, 0, 9)", "self.fear * 28", "world.open ? 7 : 1 / 0",
			"world.unset ?? 7", "7 ?? 8", "nobody?.fear ?? 7", "self?.pet.fear * 28",
		},
		BoolOf(true): {
			"1 < 2", "2 <= 2", "3 > 2", "2 >= 2", "1 < 2 < 3", "1 == 1.0", "1 != 2", "!false", "not world.unset", "true && true",
			"false or true", "true || 1 / 0 > 0", `self == "Ann"`, `"Cat1" == self.pet`, "self != self.pet", "nobody == nil",
			`world.word in ["ale", "tea"]`, "3 not in [1, 2]", `self in ["Ann"]`, "1 in 1..5", "5 in 1..5", "next() in 1..1",
			`"teapot" contains "ap"`, `"teapot" startsWith world.word`, `"teapot" endsWith "pot"`, "-0 == 0",
		},
		BoolOf(false): {
			"2 < 2", "3 <= 2", "2 > 2", "1 >= 2", "1 < 3 < 2", "true and false", "false && 1 / 0 > 0", "false || false",
			"world.price == world.word", `self.pet == "the cat"`, "0 in 1..5", "6 in 1..5", "1 in []", "world.unset && true",
		},
		TextOf("tea6"): {`"tea" + '6'`, "world.word + string(world.price)", `false ? 1 : "tea6"`},
		{}:             {"nil", "world.unset", "nobody?.pet", "nobody?.pet.fear"},
	} {
		for _, source := range sources {
			if got := evaluate(t, source, Any); got != want {
				t.Errorf("%s is %+v, want %+v", source, got, want)
			}
		}
	}
}

func TestThereIsNoNegativeZero(t *testing.T) {
	for _, source := range []string{"-0", "-0.0", "-world.zero", "0 * -1", "ceil(-0.5)", "round(-0.1)", "-4 % 2", "0 / -3"} {
		if v := evaluate(t, source, Number); v.Kind != Number || math.Float64bits(v.Num) != 0 || v.Words(nil) != "0" {
			t.Errorf("%s is %+v", source, v)
		}
	}
}

func TestFailuresSayWhyAndSpread(t *testing.T) {
	for want, sources := range map[string][]string{
		"not a finite number": {
			"1 / 0", "0 / world.zero", "1 % 0", "sqrt(-1)", "1e308 * 10", "min(1, 1 / 0)", "1 / 0 > 1 || true", "(1 / 0) ?? 1",
			"1 / 0 == 1 ? 1 : 2", "string(1 / 0)", "1 in [1 / 0]", "1 in 0..1 / 0", "1 / 0 in 0..1", "-(1 / 0)",
		},
		"world.word is text, but a number is needed":              {"world.word * 2", "1 + world.word", "world.word in 1..2"},
		"world.unset is nothing, but a number is needed":          {"world.unset < 1"},
		"world.price is a number, but true or false is needed":    {"!world.price", "world.price ? 1 : 2"},
		"cannot add world.price (a number) and world.word (text)": {"world.price + world.word"},
		"nobody is nobody": {"nobody.fear"},
	} {
		for _, source := range sources {
			if got := evaluate(t, source, Any); got.Kind != Failed || !strings.Contains(got.Text, want) {
				t.Errorf("%s is %+v, want the failure %q", source, got, want)
			}
		}
	}
}

func TestTheWantedKindIsCheckedAsEarlyAsPossible(t *testing.T) {
	if _, err := Compile("self.fear", Bool, &names{}); err == nil || err.Error() != "self.fear is a number, but true or false is needed" {
		t.Errorf("a number as a test gives %v", err)
	}
	if got := evaluate(t, "world.word", Number); got.Kind != Failed {
		t.Errorf("text as a number is %+v", got)
	}
	if got := evaluate(t, "world.unset", Bool); got != BoolOf(false) {
		t.Errorf("nothing as a test is %+v", got)
	}
}

func TestMistakesAreRefusedAtLoad(t *testing.T) {
	for want, sources := range map[string][]string{
		"is empty":                      {" "},
		"longer than 2000":              {strings.Repeat("1+", 1000) + "1"},
		"ends too soon":                 {"1 +", "(1", "self."},
		"a quote is not closed":         {`"tea`},
		"compare with ==":               {"world.price = 1"},
		"needs its own quotes":          {"Hello there"},
		"powers differ":                 {"2 ** 3", "2 ^ 3"},
		"there is no function now":      {"now()"},
		"there is no function keys":     {"keys(self)"},
		"there is no name selfie":       {"selfie.fear", "1 + selfie", "1 in [selfie]", "1 in 1..selfie", "true ? 1 : selfie"},
		"there is no var cost":          {"world.cost"},
		"there is no field fury":        {"self.fury"},
		"world has no value of its own": {"world", "world == 1"},
		"but a number is needed":        {`1 + "a"`, "-true", `"a" < "b"`, "abs(self)", `1 in 1.."a"`},
		"but text is needed":            {`"a" + 1`, `1 contains "a"`},
		"but true or false is needed":   {"1 && true", "!1", "1 ? 2 : 3"},
		"never equal":                   {`1 == "1"`, "self != true"},
		"cannot take":                   {"abs(1, 2)", "min(1)", "clamp(1)"},
		"in needs a list":               {`"a" in self`},
		"is not a function":             {"self.pet()"},
		"after a dot":                   {"self[0]"},
		"cannot be used":                {"{a: 1}", "let x = 1; x", "1..2", `"a" matches "a"`},
		"is a list":                     {"[1]", "[1] == [1]", "true ? [1] : [2]"},
	} {
		for _, source := range sources {
			if _, err := Compile(source, Any, &names{}); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%.40s gives %v, want %q", source, err, want)
			}
		}
	}
}

// Each of these shapes uses its inner part twice.
func TestShortExpressionsCannotTakeForEver(t *testing.T) {
	for _, shape := range []string{"(@ ?: true)", "(0 < @ < 2 ? 1 : 0)", "[@ ?: 1]"} {
		source := "self"
		for range 60 {
			source = strings.Replace(shape, "@", source, 1)
		}
		if _, err := Compile(source, Any, &names{}); err == nil || !strings.Contains(err.Error(), "too deeply") {
			t.Errorf("60 of %s give %.80v", shape, err)
		}
	}
}

func TestEachPartIsEvaluatedOnce(t *testing.T) {
	for source, want := range map[string]Value{
		"(next() == 1 ? self : nil)?.fear":     NumberOf(0.25),
		"(next() == 1 ? self : nil)?.pet.fear": NumberOf(0.25),
		"(next() == 1 ? nil : self)?.pet.fear": {},
		"next() == 1 ?: false":                 BoolOf(true),
		"0 < next() < 2":                       BoolOf(true),
		"-1 < 0 < next() <= 1 < 2":             BoolOf(true),
		"0 < next() < 1 < next()":              BoolOf(false),
	} {
		term, err := Compile(source, Any, &names{})
		if err != nil {
			t.Fatalf("%s: %v", source, err)
		}
		var env town
		if got := term.Eval(&env); got != want || env.counted != 1 {
			t.Errorf("%s is %+v after %d calls, want %+v after one", source, got, env.counted, want)
		}
	}
}

func TestLimitsCountCharacters(t *testing.T) {
	for length, fits := range map[int]bool{1999: true, 2000: true, 2001: false} {
		source := `"` + strings.Repeat("é", length-2) + `"`
		if _, err := Compile(source, Text, &names{}); (err == nil) != fits {
			t.Errorf("an expression of %d characters gives %v", length, err)
		}
	}
	t.Cleanup(func() { delete(vars, "long") })
	for length, fits := range map[int]bool{4095: true, 4096: true, 4097: false} {
		vars["long"] = TextOf(strings.Repeat("é", length-1))
		if got := evaluate(t, `world.long + "é"`, Text); (got.Kind == Text) != fits {
			t.Errorf("joining %d characters gives %s", length, got.Kind)
		}
	}
}

func TestFieldsAreMentionedOutermostLast(t *testing.T) {
	var n names
	if _, err := Compile("self.pet.fear > world.price", Bool, &n); err != nil {
		t.Fatal(err)
	}
	if want := []string{"self.pet", "self.pet.fear", "world.price"}; !slices.Equal(n.mentioned, want) {
		t.Errorf("mentioned %q", n.mentioned)
	}
}

func TestTemplates(t *testing.T) {
	for source, want := range map[string]string{
		"":                                     "",
		"Café, 100%":                           "Café, 100%",
		"{world.price} is too much.":           "6 is too much.",
		"{self} and {self.pet} see {nobody}":   "Ann and the cat see nothing",
		"{100} {2 / 3} {0.5} {0.004} {-1.999}": "100 0.67 0.5 0.004 -2",
		"{{{world.open}}} {{x}}":               "{true} {x}",
		`{world.open ? "}" : '{'}, it's {'}'}`: "}, it's }",
		"{1 / 0}!":                             "the result is not a finite number",
		"{world.price":                         "a { is not closed; write {{ for a brace",
		"{}":                                   "the expression is empty",
		"{cost}":                               "there is no name cost",
	} {
		term, err := Template(source, &names{})
		var got string
		if err != nil {
			got = err.Error()
		} else {
			got = term.Eval(&town{}).Text
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", source, got, want)
		}
	}
}

func FuzzCompile(f *testing.F) {
	for _, source := range []string{
		"1 + 2 * -world.price % 3", `self?.pet.fear in 0..1 ? "a" + world.word : nil`, "clamp(next(), 1, 2) ?? 3",
		`not (self == "Ann") || 1 in [1, world.unset]`, "0 < abs(1e3) <= 2", "{self} has {{{world.price}}}", "true ?: false",
	} {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		check := func(term Term, err error) {
			if err != nil {
				return
			}
			v := term.Eval(&town{})
			if v.Kind != Failed && v.Kind != term.Kind && term.Kind != Any && term.Kind != Ref {
				t.Errorf("%q promises %s and gives %+v", source, term.Kind, v)
			}
			if math.IsNaN(v.Num) || math.IsInf(v.Num, 0) || v != term.Eval(&town{}) {
				t.Errorf("%q gives %+v, which is not finite or not repeatable", source, v)
			}
		}
		check(Compile(source, Any, &names{}))
		check(Compile(source, Number, &names{}))
		check(Template(source, &names{}))
	})
}
