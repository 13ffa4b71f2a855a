import React from "@rbxts/react";
import { tr } from "client/State/language";
import { selectPlayer } from "client/State/player";
import { inviteFriends, openPhone, openTown } from "client/UI/actions";
import { useAtom } from "client/UI/hooks";
import { Palette } from "client/UI/theme";
import { SocialBonus } from "shared/Config/Economy";
import { plotCount } from "shared/Config/Layout";
import { visitText } from "shared/Locale/social";
import { formatTownCode } from "shared/Rules/townCode";
import type { SocialTies } from "shared/Types";
import { Card, CardButton, Heading } from "../../parts";

/** After the shops. */
const FIRST = plotCount + 1;
const [social, ties, townCode] = [selectPlayer("social"), selectPlayer("ties"), selectPlayer("townCode")];

const percentOf = (share: number) => ({ percent: math.round(share * 100) });

function reasonsOf({ friends, inGroup, hasSubscription, isVip }: SocialTies): string {
	const most = SocialBonus.maxFriends;
	const reasons = [tr(visitText.friends, { count: math.min(friends, most), most })];
	if (inGroup) reasons.push(tr(visitText.group));
	if (hasSubscription) reasons.push(tr(visitText.subscription));
	if (isVip) reasons.push(tr(visitText.vip));
	return reasons.join(", ");
}

function PrivateTown({ order }: { readonly order: number }): React.Element {
	const code = useAtom(townCode);
	const look = { order, emoji: "🏡", color: Palette.gems };
	if (code !== undefined) {
		return (
			<Card
				{...look}
				title={tr(visitText.codeTitle, { code: formatTownCode(code) })}
				detail={tr(visitText.codeHint)}
			/>
		);
	}
	return (
		<Card {...look} title={tr(visitText.openTitle)} detail={tr(visitText.openHint)}>
			<CardButton name="OpenTown" order={order} text={tr(visitText.open)} onPress={openTown} />
		</Card>
	);
}

export function Together(): React.Element {
	const [bonus, known] = [useAtom(social), useAtom(ties)];
	return (
		<>
			<Heading order={FIRST} text={tr(visitText.together)} />
			<PrivateTown order={FIRST + 1} />
			<Card
				order={FIRST + 2}
				emoji="🔑"
				color={Palette.guide}
				title={tr(visitText.joinTitle)}
				detail={tr(visitText.joinHint)}
			>
				<CardButton
					name="EnterCode"
					order={FIRST + 2}
					text={tr(visitText.join)}
					onPress={() => openPhone("visit", 1)}
				/>
			</Card>
			<Card
				order={FIRST + 3}
				emoji="💌"
				color={Palette.pink}
				title={tr(visitText.inviteTitle)}
				detail={tr(visitText.inviteHint, percentOf(SocialBonus.perFriend))}
			>
				<CardButton name="Invite" order={FIRST + 3} text={tr(visitText.invite)} onPress={inviteFriends} />
			</Card>
			<Card
				order={FIRST + 4}
				emoji="👫"
				color={Palette.action}
				title={tr(visitText.bonusTitle, percentOf(bonus))}
				detail={known && reasonsOf(known)}
			/>
		</>
	);
}
