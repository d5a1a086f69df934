package packet

import "github.com/uokit/uokit/net/uo"

// An EffectKind says where an [Effect] plays.
type EffectKind uint8

// The kinds of effect.
const (
	EffectMoving EffectKind = iota // from the source to the target
	EffectLightning
	EffectAtPlace
	EffectOnSource
	EffectScreenFade // chosen by the graphic
)

// Effect plays an animated graphic.
//
// From the server: 0x70.
type Effect struct {
	Kind            EffectKind
	Source, Target  uo.Serial
	Graphic         uo.Graphic
	From, To        uo.Point
	Speed, Duration int
	FixedDirection  bool // the graphic does not turn toward the target
	Explodes        bool
}

func (p *Effect) layout(c *Codec) {
	c.Begin(0x70)
	p.fields(c)
}

func (p *Effect) fields(c *Codec) {
	Uint8(c, &p.Kind)
	Uint32(c, &p.Source)
	Uint32(c, &p.Target)
	Uint16(c, &p.Graphic)
	c.Point(&p.From)
	c.Point(&p.To)
	Uint8(c, &p.Speed)
	Uint8(c, &p.Duration)
	c.Pad(2)
	c.Bool(&p.FixedDirection)
	c.Bool(&p.Explodes)
}

// HuedEffect is an [Effect] in colour.
//
// From the server: 0xC0.
type HuedEffect struct {
	Effect
	Hue   uo.Hue
	Blend uint32
}

func (p *HuedEffect) layout(c *Codec) {
	c.Begin(0xC0)
	p.fields(c)
}

func (p *HuedEffect) fields(c *Codec) {
	p.Effect.fields(c)
	c.Pad(2)
	Uint16(c, &p.Hue)
	Uint32(c, &p.Blend)
}

// ParticleEffect is a [HuedEffect] with particles, which only 3D clients draw.
//
// From the server: 0xC7.
type ParticleEffect struct {
	HuedEffect
	Particle, ExplosionParticle uint16
	ExplosionSound              uo.Sound
	Serial                      uo.Serial
	Layer                       uo.Layer
	Extra                       uint16 // of unknown meaning
}

func (p *ParticleEffect) layout(c *Codec) {
	c.Begin(0xC7)
	p.fields(c)
	Uint16(c, &p.Particle)
	Uint16(c, &p.ExplosionParticle)
	Uint16(c, &p.ExplosionSound)
	Uint32(c, &p.Serial)
	Uint8(c, &p.Layer)
	Uint16(c, &p.Extra)
}

// PlaySound plays a sound at a place.
//
// From the server: 0x54.
type PlaySound struct {
	Sound uo.Sound
	At    uo.Point
}

func (p *PlaySound) layout(c *Codec) {
	c.Begin(0x54)
	c.Filler("\x01")
	Uint16(c, &p.Sound)
	c.Pad(2)
	c.widePoint(&p.At)
}

// StopMusic is the track that stands for silence.
const StopMusic uint16 = 0x1FFF

// PlayMusic changes the music.
//
// From the server: 0x6D.
type PlayMusic struct {
	Track uint16
}

func (p *PlayMusic) layout(c *Codec) {
	c.Begin(0x6D)
	Uint16(c, &p.Track)
}
