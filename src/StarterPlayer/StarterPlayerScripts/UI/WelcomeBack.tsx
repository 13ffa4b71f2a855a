import React from "@rbxts/react";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { dailyText } from "shared/Locale/quests";
import { newsText } from "shared/Locale/screens";
import { canClaimLogin, loginGift } from "shared/Rules/daily";
import { claimLogin, collectJar, dismissNews } from "./actions";
import { duration, whole } from "./format";
import { GIFT_ICON, giftText } from "./gifts";
import { useAtom } from "./hooks";
import { Box, Button, Dialog, Icon, Label, less, List, Pill, pin, px, wide } from "./kit";
import { isJarFull } from "./Phone/apps/Album";
import { OfferButton } from "./Store/OfferButton";
import { Icons, Palette, tint } from "./theme";

/** What the jar earned while the player was away, and the day's login gift. There is at least one of them. */
export function WelcomeBack(): React.Element {
	// It grows if Roblox confirms a pass that was bought in the meantime.
	const { awayMinutes, earned } = useAtom(() => playerState().welcomeBack!);
	const { daily, level } = playerState();
	const gift = canClaimLogin(daily) ? loginGift(daily.loginDay, level) : undefined;
	const collect = (): void => {
		if (earned > 0) collectJar();
		if (gift) claimLogin();
		dismissNews();
	};
	return (
		<Dialog name="WelcomeBack" size={px(480, 230)} onClose={dismissNews}>
			<Box
				size={new UDim2(0, 132, 1, 0)}
				color={tint(Palette.guide, 0.5)}
				fadeTo={tint(Palette.action, 0.6)}
				radius={12}
			>
				<Icon emoji={earned > 0 ? Icons.jar : GIFT_ICON} size={92} {...pin("centre")} />
				{isJarFull() && (
					<OfferButton item="nightShift" order={1} size={wide(48, 10)} {...pin("bottom", 0, -6)} />
				)}
			</Box>
			<Box size={less(144, 0)} {...pin("right")}>
				<Label text={tr(newsText.welcomeBack)} textSize="title" size={wide(34, 44)} />
				<Label
					text={tr(earned > 0 ? newsText.jarEarned : dailyText.giftWaiting, { time: duration(awayMinutes) })}
					size={wide(40)}
					position={px(0, 42)}
				/>
				<Box size={wide(44)} position={px(0, 92)}>
					<List direction="row" />
					{earned > 0 && (
						<Pill
							order={1}
							icon={Icons.cash}
							text={`+${whole(earned)}`}
							textSize="title"
							color={tint(Palette.action, 0.6)}
							size={px(140, 44)}
						/>
					)}
					{gift && (
						<Pill
							order={2}
							icon={GIFT_ICON}
							text={giftText(gift)}
							color={tint(Palette.guide, 0.5)}
							size={px(160, 44)}
						/>
					)}
				</Box>
				<Button
					name="Continue"
					text={tr(newsText.collect)}
					textSize="title"
					size={px(240, 52)}
					{...pin("bottom")}
					isDefault
					onPress={collect}
				/>
			</Box>
		</Dialog>
	);
}
