package palette

// Ghost is the colour of whatever belongs to a compared branch.
var Ghost = rgb(0xd6ecff)

// Bygone is the colour of being in the past.
var Bygone = rgb(0xffd24a)
