// Package ui draws the panels round the world. It serves package game, through [New], and has
// nothing for other programs.
//
// A panel is a function that draws itself and handles the pointer in one pass. It reads and changes
// a [model.State], and asks the game loop for anything else through [model.Requests].
//
// To change:
//
//   - a page of the inspector, or to add one: the table in internal/inspector/pages.go;
//   - the memory graph, a behaviour tree, an explanation or the bonds: internal/graph, internal/tree,
//     internal/outline, internal/people;
//   - the timeline, its plots, the stories, the journal or the branches: internal/timeline;
//   - the player's bar and prompts, the notebook and the verdict: internal/play;
//   - the top bar, the help, toasts and all else that floats over the world: internal/chrome;
//   - where the panels go, and when they are repainted: internal/screen;
//   - buttons, sliders, fields, scrolling and tips: internal/kit;
//   - shapes and text at any scale: internal/paint, internal/geom;
//   - how times, counts and moods are put into words: internal/words;
//   - colours and fonts, which the world shares: palette, fonts.
package ui
