package uo

// A Layer is a place on a mobile that holds one item. Zero means none.
type Layer uint8

// The layers.
const (
	LayerOneHand  Layer = iota + 1
	LayerTwoHands       // also shields and torches
	LayerShoes
	LayerPants
	LayerShirt
	LayerHead
	LayerGloves
	LayerRing
	LayerTalisman
	LayerNeck
	LayerHair
	LayerWaist
	LayerInnerTorso
	LayerBracelet
	LayerFace
	LayerBeard
	LayerMiddleTorso
	LayerEarrings
	LayerArms
	LayerCloak
	LayerBackpack
	LayerRobe
	LayerSkirt
	LayerLegs
	LayerMount
	LayerVendorStock
	LayerVendorResale
	LayerVendorSell
	LayerBank
)
