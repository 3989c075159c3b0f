package sprite

import (
	"image"
	"slices"
)

// Emotions are the names of the faces and emotes, in the order of their sheets.
var Emotions = []string{
	"happiness", "sadness", "acceptance", "disgust", "anger", "fear", "anticipation", "surprise",
}

// EmoteSize is the width and height of one emote.
const EmoteSize = 11

// Emote is where an emotion's icon is in the sheet at EmotesPath.
func Emote(emotion string) (image.Rectangle, bool) {
	i := slices.Index(Emotions, emotion)
	if i < 0 {
		return image.Rectangle{}, false
	}
	return image.Rect(i*EmoteSize, 0, (i+1)*EmoteSize, EmoteSize), true
}
