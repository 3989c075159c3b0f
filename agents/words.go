package agents

import (
	"fmt"
	"slices"
	"strings"
)

func wordFor[T ~uint8](value T, words []string, what string) ([]byte, error) {
	if int(value) >= len(words) {
		return nil, fmt.Errorf("there is no %s %d", what, uint8(value))
	}
	return []byte(words[value]), nil
}

func readWord[T ~uint8](into *T, text []byte, words []string, what string) error {
	i := slices.Index(words, string(text))
	if i < 0 {
		return fmt.Errorf("%q is no %s; the choices are %s", text, what, strings.Join(words, ", "))
	}
	*into = T(i)
	return nil
}
