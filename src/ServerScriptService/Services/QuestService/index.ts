import { Events } from "server/Core/Events";
import { handle } from "server/Core/Net";
import { allSessions, type Service, type Session } from "server/Core/Sessions";
import { LEVEL_CAP } from "shared/Config/Levels";
import { BadgeGoals, type QuestId } from "shared/Config/Quests";
import { Tycoon } from "shared/Config/Tycoon";
import { hasCaseToCome } from "shared/Rules/orders";
import { every } from "shared/Ticks";
import type { Reward } from "shared/Types";
import { deliverOwedBadges, earnBadge } from "./badges";
import { redeemCode } from "./codes";
import { advanceQuests, claimLogin, claimQuest, turnDay } from "./daily";
import { isFancyDelighted, orderProgress } from "./questRules";

const DAY_CHECK_SEC = 5;
/** Enough to tell a few shops apart, and too few to name an owner, whom no erasure could take out of this save. */
const SHOP_MARKS = 65_521;

function count(session: Session, quest: QuestId): void {
	advanceQuests(session, (id) => (id === quest ? 1 : 0));
}

function onOrderPaid(session: Session, reward: Reward): void {
	const { stats } = session.data;
	const isThiefCaught = reward.outcome === "thiefCaught";
	const fancyDelighted = stats.fancyDelighted + (isFancyDelighted(reward) ? 1 : 0);
	session.set("stats", {
		...stats,
		casesCrafted: stats.casesCrafted + 1,
		thievesCaught: stats.thievesCaught + (isThiefCaught ? 1 : 0),
		fancyDelighted,
	});
	advanceQuests(session, (id) => orderProgress(id, reward));

	earnBadge(session, "openForBusiness");
	if (reward.recipe.pattern !== undefined) earnBadge(session, "firstSparkle");
	if (isThiefCaught) earnBadge(session, "shopGuardian");
	if (fancyDelighted >= BadgeGoals.fancyDelighted) earnBadge(session, "fashionFavorite");
	if (reward.customerType === "oldClub" && !hasCaseToCome(reward)) earnBadge(session, "goldenOldies");
	if (reward.outcome === "haggleWon") earnBadge(session, "bigSpendersChoice");
}

function onShopVisited(session: Session, hostUserId: number): void {
	count(session, "visitShop");
	const { stats } = session.data;
	const mark = hostUserId % SHOP_MARKS;
	if (stats.shopsVisited.size() >= BadgeGoals.shopsVisited || stats.shopsVisited.includes(mark)) return;
	const shopsVisited = [...stats.shopsVisited, mark];
	session.set("stats", { ...stats, shopsVisited });
	if (shopsVisited.size() >= BadgeGoals.shopsVisited) earnBadge(session, "socialButterfly");
}

export const QuestService: Service = {
	start: () => {
		handle("ClaimLogin", claimLogin);
		handle("ClaimQuest", claimQuest);
		handle("RedeemCode", redeemCode);
		every("Days", DAY_CHECK_SEC, () => allSessions().forEach(turnDay));

		Events.orderPaid.Connect(onOrderPaid);
		Events.shopVisited.Connect(onShopVisited);
		Events.staffPaid.Connect((session) => count(session, "staffOrders"));
		Events.likeGiven.Connect((session, kind) => {
			if (kind === "entry") count(session, "likeCases");
		});
		Events.balanceChanged.Connect((session, _currency, _change, reason) => {
			if (reason === "tipJar") count(session, "collectJar");
		});
		Events.built.Connect((session, item) => {
			if (Tycoon.byId[item].hires) earnBadge(session, "teamPlayer");
			if (item === "waitingExpand") earnBadge(session, "biggerAndBetter");
		});
		Events.levelReached.Connect((session, level) => {
			if (level >= LEVEL_CAP) earnBadge(session, "galleryMaster");
		});
		Events.rankEarned.Connect((session, rank) => {
			if (rank <= BadgeGoals.galleryRank) earnBadge(session, "galleryStar");
		});
	},
	onJoin: (session) => {
		turnDay(session);
		deliverOwedBadges(session);
	},
};
