package main

import (
	"strings"

	"github.com/limbic/limbic/internal/world/sprite"
)

// icon is a small rimmed grid.
type icon struct {
	colour ramp
	rows   string
}

// centred paints the icon in the middle of a new square picture.
func (i icon) centred(size int) canvas {
	rows := strings.Fields(i.rows)
	c := newCanvas(size, size)
	c.stamp((size-len(rows[0]))/2, (size-len(rows))/2, i.colour, i.rows)
	return c
}

const propSize = 12

func (g gallery) addProps() {
	for name, prop := range map[string]icon{
		"coffee":  {paper, "*nn*.. *nn*.. ****** ****.* ****** WWWw.."},
		"water":   {sky, "4**4 4334 3221 3221 .21."},
		"paper":   {paper, "****w. *ss*ww ****** *ssss* ****** *sss** WWWWWW"},
		"snack":   {orange, "43434 33333 3YYY3 3YRY2 33332 23232"},
		"meal":    {paper, "...YYG... .RYYYyGG. *RryYygG* ********* .wwwwwww."},
		"folder":  {yellow, "333.... 3*****3 4444444 3333333 33nnn33 2222222"},
		"coins":   {yellow, "...443. ...332. 443221. 332443. 221332. ...221."},
		"bag":     {oak, "..111.. .1...1. 4444443 4333332 43RRR32 4333332 2222222"},
		"book":    {blue, "***.*** *ss*ss* ***w*** *ss*ss* 3**w**3 3332333"},
		"apple":   {red, "...nG. ..n... 44.33. 4*3332 433332 333322 .2222."},
		"cup":     {teal, "4****4.. 4nnnn3.. 44333333 433332.3 43333233 .3222... WWWWWww."},
		"chalk":   {paper, "..** .**3 **3. 33.."},
		"handset": {red, "443 332 3.. 3.. 3.. 433 322"},
		"key":     {yellow, keyGrid},
		"loaf":    {oak, "..333333.. .34334332. 3433433432 3333333332 2333333322 .22222222."},
		"parcel":  {oak, "..R..R.. ...RR... 444Rr443 433Rr332 RRRRRrrr 433Rr332 433Rr332 222rr222"},
		"purse":   {walnut, "..4.43.. ..4433.. ..YYyy.. .443332. 443YY332 433Yy332 33333322 .222222."},
		"letter":  {paper, "s*******s *s*****s* **s***s** ***sRs*** ****r**** WWWWWWWWW"},
		"flower":  {pink, "..43... .4433.. 43YY32. 33Yy22. .3322.. ..2g... ...g.GG .GGgGg. ...g..."},
		"pot":     {orange, ".444433. ..1111.. ..4332.. .443332. 4*333332 4WWWWWw2 43333322 .333222. ..2222.."},
	} {
		g.pictures[sprite.PropPath(name)] = prop.centred(propSize)
	}
}

// addEmotes draws a sun, a tear, a heart, a cross, a bolt, a ghost, an
// hourglass and an exclamation mark, in the window's colours for the emotions.
func (g gallery) addEmotes() {
	emotes := map[string]struct {
		rgb  uint32
		rows string
	}{
		"happiness":    {0xffd24a, "..44433.. .4433333. 44#333#33 43#333#33 333333333 3#33333#2 33#####32 .3333322. ..22222.."},
		"sadness":      {0x5b8def, "....4.... ....4.... ...433... ..44333.. .4433333. .4*33332. .3*33332. .3333322. ..22222.."},
		"acceptance":   {0x8fd96b, ".44...33. 4*43.3333 443333332 433333332 .3333332. ..33332.. ...332... ....2...."},
		"disgust":      {0xb07be8, "44.....33 443...332 .433.332. ..33332.. ...333... ..33332.. .433.332. 432...322 32.....22"},
		"anger":        {0xff6259, "....4443. ...4433.. ..4433... .44333333 .3333332. ....332.. ...332... ...32.... ..32....."},
		"fear":         {0x2fc6b0, "..44433.. .4433333. 44#333#33 43#333#32 333333332 333###332 333#3#332 333333322 3.33.32.2"},
		"anticipation": {0xffa04a, ".4444443. .2*****2. ..*333*.. ...333... ....3.... ...*3*... ..**3**.. .2333332. .4444443."},
		"surprise":     {0x6fd3ff, ".443.443. .433.433. .433.433. .332.332. .332.332. ..2...2.. ......... .443.443. .332.332."},
	}
	sheet := newCanvas(len(sprite.Emotions)*sprite.EmoteSize, sprite.EmoteSize)
	for _, emotion := range sprite.Emotions {
		base := hex(emotes[emotion].rgb)
		colour := ramp{mix(base, ink, 50), mix(base, ink, 22), base, mix(base, white, 40)}
		place, _ := sprite.Emote(emotion)
		sheet.paste(place.Min.X, 0, icon{colour, emotes[emotion].rows}.centred(sprite.EmoteSize))
	}
	g.pictures[sprite.EmotesPath] = sheet
}
