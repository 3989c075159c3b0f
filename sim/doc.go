// Package sim runs a whole Limbic scenario with no window, for a game to draw and take part in.
//
//   - Start: [Open], [Load]. Advance: [Simulation.Step], [Simulation.Run].
//   - Draw: [Simulation.Map], [Simulation.Things], [Simulation.Events], [Simulation.Figures], [Simulation.Sheet], [Simulation.Fraction].
//   - Read: [Simulation.Var], [Simulation.Eval], [Simulation.Needs], [Simulation.Bonds], [Simulation.Opinion],
//     [Simulation.Beliefs], [Simulation.Stories], [Simulation.Report]. Follow what happens: [Options.Journal].
//   - Explain: [Simulation.Why], [Simulation.WhyNot], [Simulation.WhyOpinion].
//   - Play someone: [Simulation.Control], [Simulation.Walk], [Simulation.Steer], [Simulation.Offers], [Simulation.Do],
//     [Simulation.Prompt], [Simulation.Reply], [Simulation.Release].
//   - Change the world: [Simulation.SetVar], [Simulation.Place], [Simulation.Make], [Simulation.Remove], [Simulation.Trigger],
//     [Simulation.SetMood], [Simulation.SetOpinion], [Simulation.SetBond], [Simulation.ForceRule], and for all else [Simulation.RunStep].
//   - Save and patch: [Simulation.Save], [Resume], [Simulation.Rewind], [Simulation.Reload], [Simulation.ReloadFrom].
//   - Give its files steps and functions of your own: [Leaf], [Function].
//   - Tell errors apart: [ErrUnknown], [ErrRefused], [ErrOutOfTurn], [Problem].
//
// Everything goes by name, and reading changes nothing. The same files, seed and calls give the same run
// on every CPU and with any number of workers. A Simulation is for one goroutine at a time.
package sim
