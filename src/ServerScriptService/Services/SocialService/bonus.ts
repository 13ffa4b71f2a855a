import { allSessions, type Session } from "server/Core/Sessions";
import { Social } from "shared/Config/Social";
import { socialBonus } from "shared/Formulas";

interface Known {
	readonly friendIds: Set<number>;
	inGroup: boolean;
}

const known = new Map<Session, Known>();

/** Brings everyone's bonus into line with who is here. */
export function refreshBonuses(): void {
	const present = allSessions().filter((session) => known.has(session));
	for (const session of present) {
		const { friendIds, inGroup } = known.get(session)!;
		const ties = {
			friends: present.filter(({ player }) => friendIds.has(player.UserId)).size(),
			inGroup,
			hasSubscription: session.player.HasRobloxSubscription,
			isVip: session.data.passes.vip === true,
		};
		const social = socialBonus(ties);
		if (social === session.live.social && ties.friends === session.live.ties?.friends) continue;
		session.setLive("social", social);
		session.setLive("ties", ties);
	}
}

/** A question that fails, as each does for Studio's made-up players, counts as a no until it is asked again. */
function ask(question: () => boolean, onYes: () => void): void {
	task.spawn(() => {
		const [ok, answer] = pcall(question);
		if (!ok || !answer) return;
		onYes();
		refreshBonuses();
	});
}

/** Asks Roblox about the group, and about those who joined earlier: each pair is the later one's to ask about. */
export function askAboutTies(session: Session): void {
	const { player } = session;
	const own = known.get(session);
	if (!own) return;
	if (Social.groupId !== 0 && !own.inGroup) {
		ask(
			() => player.IsInGroupAsync(Social.groupId),
			() => (own.inGroup = true),
		);
	}
	for (const other of allSessions()) {
		if (other === session) break;
		const theirs = known.get(other);
		if (!theirs || (own.friendIds.has(other.player.UserId) && theirs.friendIds.has(player.UserId))) continue;
		ask(
			() => player.IsFriendsWithAsync(other.player.User),
			() => {
				own.friendIds.add(other.player.UserId);
				theirs.friendIds.add(player.UserId);
			},
		);
	}
}

export function joinBonus(session: Session): void {
	known.set(session, { friendIds: new Set(), inGroup: false });
	session.trove.connect(session.player.GetPropertyChangedSignal("HasRobloxSubscription"), refreshBonuses);
	refreshBonuses();
	askAboutTies(session);
}

export function leaveBonus(session: Session): void {
	known.delete(session);
	refreshBonuses();
}
