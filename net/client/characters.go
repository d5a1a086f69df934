package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const everyMap = packet.HasFelucca | packet.HasTrammel | packet.HasIlshenar | packet.HasMalas | packet.HasTokuno | packet.HasTerMur

// Characters returns the name in each slot of the account; it is empty if the
// slot is free.
func (c *Client) Characters() (names []string) {
	c.View(func(p *Picture) { names = slices.Clone(p.Characters.Names) })
	return names
}

func (c *Client) slotOf(name string) (int, error) {
	names := c.Characters()
	slot := slices.Index(names, name)
	if slot < 0 || name == "" {
		return 0, fmt.Errorf("no character is named %q: the account has %q", name, names)
	}
	return slot, nil
}

// Create makes a character and returns once it is in the world. Only the name is
// needed: flags, stats, skills and skin that are left zero get values that a
// real client could send, and a slot that is taken becomes the first free one.
// A refusal is a [*NoticeError] or a [*LoginError].
//
// Create, Play, Delete and Logout must not run at the same time.
func (c *Client) Create(ctx context.Context, character packet.CreateCharacter) error {
	var list packet.CharacterList
	c.View(func(p *Picture) { list = p.Characters })
	if len(list.Cities) == 0 {
		return violation("0xA9 lists no city, so a character cannot be created")
	}
	if slot := character.Slot; 0 <= slot && slot < len(list.Names) && list.Names[slot] != "" {
		character.Slot = max(slices.Index(list.Names, ""), 0)
	}
	if character.Str|character.Dex|character.Int == 0 {
		character.Str, character.Dex, character.Int = 50, 20, 10
		if c.Version() >= uo.SinceFourSkills {
			character.Dex += 10
		}
	}
	character.Flags = cmp.Or(character.Flags, everyMap)
	character.Appearance.Skin = cmp.Or(character.Appearance.Skin, 0x3EA)
	character.Skills = cmp.Or(character.Skills, [4]packet.StartingSkill{
		{Skill: uo.Swordsmanship, Value: 50}, {Skill: uo.Tactics, Value: 30}, {Skill: uo.Healing, Value: 20}, {Skill: uo.Anatomy},
	})
	return c.enter(ctx, &character)
}

// Play picks a character and returns once it is in the world. A refusal is a
// [*NoticeError] or a [*LoginError].
func (c *Client) Play(ctx context.Context, name string) error {
	slot, err := c.slotOf(name)
	if err != nil {
		return err
	}
	return c.enter(ctx, &packet.PlayCharacter{Name: name, Flags: everyMap, Slot: slot})
}

func (c *Client) enter(ctx context.Context, p packet.Packet) error {
	select {
	case <-c.entered:
		return errors.New("a character is in the world already")
	default:
		return c.request(ctx, p, func(packet.Packet) bool { return c.picture.InWorld })
	}
}

// Delete deletes a character. A refusal is a [*DeleteError].
func (c *Client) Delete(ctx context.Context, name string) error {
	slot, err := c.slotOf(name)
	if err == nil {
		_, err = ask[*packet.CharacterListUpdate](ctx, c, &packet.DeleteCharacter{Slot: slot})
	}
	return err
}

// Logout leaves as a real client does: it asks first if the server wants that,
// writes what is queued, and closes. The client is closed even if it fails.
func (c *Client) Logout(ctx context.Context) error {
	var asks bool
	c.View(func(p *Picture) { asks = p.InWorld && p.Characters.Flags&packet.ListLogoutHandshake != 0 })
	var err error
	if asks {
		var reply *packet.LogoutReply
		if reply, err = ask[*packet.LogoutReply](ctx, c, &packet.LogoutRequest{}); err == nil && !reply.Allowed {
			err = errors.New("the server does not allow logging out")
		}
	} else {
		err = c.Wait(ctx, func(*Picture) bool { return len(c.link.queue) == 0 && !c.link.writing })
	}
	return cmp.Or(c.Close(), err)
}
