import React from "@rbxts/react";
import { tr } from "client/State/language";
import { claimLogin } from "client/UI/actions";
import { whole } from "client/UI/format";
import { GIFT_ICON } from "client/UI/gifts";
import { Box, Button, Icon, Label, pin, px, wide } from "client/UI/kit";
import { Icons, Metrics, Palette, tint } from "client/UI/theme";
import { LoginRewards } from "shared/Config/Quests";
import { Stickers } from "shared/Config/Stickers";
import { dailyText } from "shared/Locale/quests";
import { canClaimLogin, loginGift } from "shared/Rules/daily";
import type { DailyState } from "shared/Types";
import { Strip, useItemWidth } from "../../parts";

export function LoginDays({ daily, level }: { readonly daily: DailyState; readonly level: number }): React.Element {
	const width = useItemWidth(64);
	const isWaiting = canClaimLogin(daily);
	// The seventh day stays ticked until tomorrow begins the next round.
	const claimed = !isWaiting && daily.loginDay === 0 ? LoginRewards.size() : daily.loginDay;
	return (
		<>
			{LoginRewards.map((_, day) => {
				const { cash, gems = 0, sticker } = loginGift(day, level);
				const emoji =
					sticker !== undefined ? Stickers.byId[sticker].emoji : cash !== undefined ? Icons.cash : Icons.gems;
				const color =
					day < claimed ? tint(Palette.action) : day === claimed && isWaiting ? Palette.guide : Palette.white;
				return (
					<Box key={`Day${day + 1}`} order={day} size={px(width, 74)} color={color} radius={12} stroke={2}>
						<Label
							text={tr(dailyText.day, { day: day + 1 })}
							textSize="small"
							font="title"
							size={wide(20)}
						/>
						<Icon emoji={day < claimed ? Icons.tick : emoji} size={30} {...pin("centre")} />
						<Label
							text={sticker !== undefined ? `${Icons.gems}${gems}` : whole(cash ?? gems)}
							textSize="small"
							font="title"
							size={wide(20)}
							{...pin("bottom")}
						/>
					</Box>
				);
			})}
			<Strip order={10} height={Metrics.touch + 2}>
				{isWaiting ? (
					<Button
						name="ClaimLogin"
						order={10}
						icon={GIFT_ICON}
						text={tr(dailyText.claim)}
						size={px(200, Metrics.touch + 2)}
						{...pin("centre")}
						onPress={claimLogin}
					/>
				) : (
					<Label text={tr(dailyText.comeBack)} color={Palette.softInk} />
				)}
			</Strip>
		</>
	);
}
