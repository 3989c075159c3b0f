// Package sim runs a whole Limbic scenario with no window.
//
//   - Start one with [Open] or [Load].
//   - Advance it with [Simulation.Step] or [Simulation.Run].
//   - Read it with [Simulation.Report], and follow it with [Options.Journal].
//   - Change it between steps with [Simulation.SetMood], [Simulation.SetOpinion],
//     [Simulation.ForceRule], [Simulation.Trigger] and [Simulation.Reload].
//   - Put it away with [Simulation.Save], and go on with [Resume].
//
// The same files, seed and calls give the same run on every CPU and with any
// number of workers. A Simulation is for one goroutine at a time.
package sim
