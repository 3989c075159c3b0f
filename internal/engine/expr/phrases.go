package expr

// mostPhrases is how many a PhraseCache keeps before it starts afresh.
const mostPhrases = 1 << 12

// PhraseCache joins words into strings, and allocates only for a string that it has not made lately.
// Calls of Begin and End may nest. The zero value is ready to use.
type PhraseCache struct {
	text    []byte
	phrases map[string]string
}

// Begin starts a phrase, and gives the mark to End it with.
func (c *PhraseCache) Begin() int { return len(c.text) }

// Add appends to the current phrase.
func (c *PhraseCache) Add(words ...string) {
	for _, word := range words {
		c.text = append(c.text, word...)
	}
}

// End gives all that was added since a mark.
func (c *PhraseCache) End(mark int) string {
	phrase, known := c.phrases[string(c.text[mark:])]
	if !known {
		if c.phrases == nil {
			c.phrases = map[string]string{}
		}
		if len(c.phrases) == mostPhrases {
			clear(c.phrases)
		}
		phrase = string(c.text[mark:])
		c.phrases[phrase] = phrase
	}
	c.text = c.text[:mark]
	return phrase
}

// Join gives some words as one phrase.
func (c *PhraseCache) Join(words ...string) string {
	mark := c.Begin()
	c.Add(words...)
	return c.End(mark)
}
