package uo

// A Season decides how the client draws plants and ground.
type Season uint8

// The seasons.
const (
	Spring Season = iota
	Summer
	Autumn
	Winter
	Desolation
)

// Weather is what falls from the sky.
type Weather uint8

// The kinds of weather.
const (
	Rain        Weather = 0
	FierceStorm Weather = 1
	Snow        Weather = 2
	Storm       Weather = 3
	NoWeather   Weather = 0xFE
)
