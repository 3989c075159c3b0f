// Package state is the world that trees and events act on.
//
//   - What a scenario declares is in [Definitions], which never change. A [World] is one run of them.
//   - Rooms, things and agents are entities, each with an [ID]. [World.Make] and [World.Remove] add and take away.
//   - An agent is an [Actor], with a mind and a body. [World.Locate] and [Eyes] say where things are and who sees them.
//   - A feature keeps its own state in a [Component], usually a [PerAgent], and follows the world through [Hooks].
//   - An [Archive] saves, loads, hashes and reloads all of it.
//   - [Blocks] does the arithmetic of a repeated scenario.
package state
