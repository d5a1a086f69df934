package money_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/uo"
)

// bank returns a player with an empty backpack, two bankers nearby, and the player's bank box.
func bank(t *testing.T, set ...string) (*shardtest.Shard, *shardtest.Player, *world.Item) {
	s := shardtest.Options{Set: set}.New(t, goods.Plugin(), money.Plugin())
	anna := s.Join("Anna")
	goods.Wear(anna.Mobile, goods.BackpackKind)
	s.NewMobile(money.BankerKind, anna.Near(2, 0))
	s.NewMobile(money.BankerKind, anna.Near(-2, 0))
	box, err := money.Box(anna.Mobile)
	require.NoError(t, err)
	return s, anna, box
}

func newCheck(t *testing.T, worth int64, in *world.Item) *world.Item {
	it, err := money.NewCheck(in.World(), worth, world.Inside(in))
	require.NoError(t, err)
	return it
}

func TestOnePaymentSeesAllFundsAndTakesAllOrNothing(t *testing.T) {
	s, anna, box := bank(t, "money.account_gold=true")
	s.NewItem(goods.GoldKind, 1, world.Inside(anna.Give(goods.BagKind, 1)))
	s.NewItem(goods.GoldKind, 100, world.Inside(box))
	newCheck(t, 1000, box)
	newCheck(t, 10000, anna.Mobile.Backpack())
	require.NoError(t, money.Deposit(anna.Mobile, 10))
	s.Restart()
	m := s.Mobile(anna.Mobile)
	for _, c := range []struct {
		price int64
		err   error
		left  money.Funds
	}{
		{11112, money.ErrCannotAfford, money.Funds{Pack: 1, Account: 10, Bank: 100, Checks: 11000}},
		{math.MaxInt64, money.ErrCannotAfford, money.Funds{Pack: 1, Account: 10, Bank: 100, Checks: 11000}},
		{-1, world.ErrBadAmount, money.Funds{Pack: 1, Account: 10, Bank: 100, Checks: 11000}},
		{5, nil, money.Funds{Account: 6, Bank: 100, Checks: 11000}},
		{50, nil, money.Funds{Bank: 56, Checks: 11000}},
		{2000, nil, money.Funds{Checks: 9056}},
		{9056, nil, money.Funds{}},
	} {
		require.ErrorIs(t, money.Pay(m, c.price), c.err)
		require.Equal(t, c.left, money.FundsOf(m))
	}
	require.Zero(t, s.Item(box).Count())
	require.Empty(t, world.Parts(m.Account()), "an empty account costs nothing")
}

func TestAFeeIsChargedToAccountGoldAlone(t *testing.T) {
	s, anna, _ := bank(t, "shard.expansion=TOL")
	require.NoError(t, money.Deposit(anna.Mobile, 3_000_000_000))
	sister := s.JoinAs(shardtest.Login{Name: "Berta", Account: "Anna"})
	require.NoError(t, money.Pay(sister.Mobile, 2_500_000_000))
	require.Equal(t, money.Funds{Account: 500_000_000}, money.FundsOf(anna.Mobile))
	require.ErrorIs(t, money.Deposit(anna.Mobile, money.MaxAmount), money.ErrNoRoom)
}

func TestCashingACheckLeavesTheSumUnchanged(t *testing.T) {
	for _, c := range []struct {
		set  []string
		want money.Funds
	}{
		{[]string{"money.account_gold=true"}, money.Funds{Account: 150000}},
		{nil, money.Funds{Bank: 150000}},
		{[]string{"money.bank_items=3"}, money.Funds{Bank: 150000}},
		{[]string{"money.bank_items=2"}, money.Funds{Bank: 60000, Checks: 90000}},
		{[]string{"money.bank_items=1"}, money.Funds{Checks: 150000}},
	} {
		_, anna, box := bank(t, c.set...)
		check := newCheck(t, 150000, box)
		anna.Use(check)
		require.Equal(t, money.Funds{Checks: 150000}, money.FundsOf(anna.Mobile), "the box is not open")
		anna.Say("bank")
		require.Contains(t, anna.Tooltip(check), "Value: 150,000")
		anna.Use(check)
		anna.Use(check)
		require.Equal(t, c.want, money.FundsOf(anna.Mobile), c.set)
		require.LessOrEqual(t, box.Count(), box.Kind().Container.MaxItems)
	}
}

func TestTheBankBoxIsOpenUntilThePlayerMoves(t *testing.T) {
	s, anna, box := bank(t)
	coins := anna.Give(goods.GoldKind, 500)
	anna.Drop(coins, box)
	require.False(t, coins.Within(box))
	anna.Say("banque", 2)
	anna.Drop(coins, box)
	require.Equal(t, money.Funds{Bank: 500}, money.FundsOf(anna.Mobile))
	s.Join("Bruno").Drop(coins, anna.Mobile)
	anna.Walk(uo.East, 1)
	anna.Walk(uo.West, 1)
	anna.Drop(coins, anna.Mobile)
	require.True(t, coins.Within(box))
	anna.See(func(p *client.Picture) { shown, _ := p.Item(box.Serial()); require.False(t, shown.Open) })

	for banker := range anna.Mobile.Map().Mobiles(anna.Near(2, 0).Point(), 0) {
		anna.Choose(banker, 6105)
	}
	anna.Drop(coins, anna.Mobile)
	anna.See(func(p *client.Picture) { require.Equal(t, 500, p.Status.Gold) })
}

func TestWhatIsBankedJoinsTheAccount(t *testing.T) {
	s, anna, box := bank(t, "money.account_gold=true")
	bag := anna.Give(goods.BagKind, 1)
	s.NewItem(goods.GoldKind, 7, world.Inside(bag))
	newCheck(t, 5000, bag)
	anna.Say("bank")
	anna.Drop(bag, box)
	require.Equal(t, money.Funds{Account: 5007}, money.FundsOf(anna.Mobile))
	require.Contains(t, anna.Journal(), "5,007 gold was added to your account.")
}

func TestOneBankerAnswersEachRequest(t *testing.T) {
	_, anna, _ := bank(t, "shard.expansion=UOR")
	require.NoError(t, money.Deposit(anna.Mobile, 20000))
	for _, c := range [][2]string{
		{"withdraw 1,500", "Here is your gold."},
		{"withdraw 5001", "You cannot withdraw more than 5,000 at one time."},
		{"withdraw 99999999999999999999999", "You cannot withdraw more than 5,000 at one time."},
		{"withdraw -5", "How much would you withdraw?"},
		{"check 4999", "I write checks for 5,000 to 1,000,000 gold."},
		{"check 18501", "You do not have so much gold in the bank."},
		{"check 18000", "I have put a check in your bank box."},
		{"withdraw 1000", "Here is your gold."},
		{"Balance?", "Your balance is 17,500 gold."},
	} {
		anna.Say(c[0])
		require.Equal(t, c[0]+"\n"+c[1], anna.Journal())
	}
	require.Equal(t, money.Funds{Pack: 2500, Checks: 17500}, money.FundsOf(anna.Mobile))

	anna.Give("supply.log", 173)
	anna.Say("withdraw 5000")
	require.Contains(t, anna.Journal(), "Your backpack cannot hold that much.")
	anna.Mobile.SetNotoriety(uo.Criminal)
	anna.Say("withdraw 1")
	require.Contains(t, anna.Journal(), "I do no business with criminals.")
	anna.Teleport(anna.Near(15, 0))
	anna.Say("balance")
	require.Equal(t, "balance", anna.Journal())
	require.EqualValues(t, 20000, money.FundsOf(anna.Mobile).Total())
}

func TestADepositTopsUpAndChecksForRoomFirst(t *testing.T) {
	s, anna, box := bank(t, "money.bank_items=3")
	s.NewItem(goods.GoldKind, 59000, world.Inside(box))
	newCheck(t, 999000, box)
	require.ErrorIs(t, money.Deposit(anna.Mobile, 1_002_001), money.ErrNoRoom)
	require.Equal(t, money.Funds{Bank: 59000, Checks: 999000}, money.FundsOf(anna.Mobile))
	require.NoError(t, money.Give(anna.Mobile, 1_002_000))
	require.Equal(t, money.Funds{Bank: 60000, Checks: 2_000_000}, money.FundsOf(anna.Mobile))
	require.Equal(t, 3, box.Count())
}
