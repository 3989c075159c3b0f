// Package model is the [State] that the panels and the game loop share: the session, what was last
// read from it, and what the user has chosen. It draws nothing, so its tests need no display.
//
// To:
//
//   - start on a session and keep up with it: [State.Open], and [State.Read] in every frame;
//   - read what only some panels need: [State.ReadEvent], [State.ReadRumour], [State.ReadLessons],
//     [State.ReadBonds], [State.ReadWhy];
//   - select someone or something: [State.Select], [State.Show], [State.Agent];
//   - change the run: [State.Do], [State.Trigger];
//   - reach in: [State.Take], [State.Use], [State.HandsMenu], [State.OpenEdit], [State.WhisperTo], [State.Undo];
//   - play a character: [State.PlayAs], [State.Steer], [State.PointAt], [State.Reply], [State.LetGo];
//   - review a game: [Casebook], [Verdict], [State.ShowFinding];
//   - control time: [State.SetSpeed], [State.Step], [State.GoTo], [State.ChangeBranches], [State.Travel];
//   - plot a need or a var: [State.Readings], [State.Plot];
//   - ask why: [State.AskWhy], [State.AskWhyNot], [State.AskOrigin], [State.Outline];
//   - list stories and visit their steps: [State.ListStories], [State.VisitStep], [State.ExplainStep];
//   - let the [Director] steer: [State.ToggleDirector], [State.Direct], [State.LookForCues];
//   - set breakpoints: [State.BreakScope];
//   - tell the user something: [State.ShowMessage], [State.ShowError];
//   - leave without losing work: [State.RequestLeave], [State.Unsaved];
//   - have the game loop move the camera, save or reload: [Requests].
package model
