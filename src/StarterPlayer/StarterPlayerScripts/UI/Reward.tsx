import React from "@rbxts/react";
import { playCue } from "client/Controllers/AudioController";
import { tr } from "client/State/language";
import { reactionLine } from "shared/Locale/customers";
import { newsText } from "shared/Locale/screens";
import type { Reward as Paid } from "shared/Types";
import { dismissNews } from "./actions";

import { decimal, whole } from "./format";
import { useDelay, usePop } from "./hooks";
import {
	Box,
	Button,
	CasePicture,
	Confetti,
	Dialog,
	Icon,
	Label,
	less,
	List,
	Pill,
	pin,
	Portrait,
	px,
	wide,
} from "./kit";
import { Icons, Palette, tint } from "./theme";

const SHOWN_SEC = 3;
const STAR_SEC = 0.28;
const MOST_STARS = 3;

interface Line {
	readonly icon: string;
	readonly text: string;
	readonly cash: number;
}

/** They add up to the total. The offer and the boost show only when there is one. */
export function rewardLines({ base, matchBonus, speedBonus, pay, socialBonus, cash, offer }: Paid): Line[] {
	const lines = [
		{ icon: "📱", text: tr(newsText.base), cash: base },
		{ icon: "🎯", text: tr(newsText.match), cash: matchBonus },
		{ icon: "⏰", text: tr(newsText.speed), cash: speedBonus },
	];
	if (offer !== undefined) {
		const text = tr(newsText.offer, { offer: decimal(offer) });
		lines.push({ icon: "🤑", text, cash: pay - base - matchBonus - speedBonus });
	}
	lines.push({ icon: "👫", text: tr(newsText.social), cash: socialBonus });
	if (cash > pay + socialBonus) lines.push({ icon: "🚀", text: tr(newsText.boost), cash: cash - pay - socialBonus });
	return lines;
}

function Star({ index }: { readonly index: number }): React.Element {
	const delay = STAR_SEC * (index + 0.5);
	useDelay(delay, () => playCue("star"));
	return (
		<Box {...pin("centre")} scale={usePop(0, delay)}>
			<Icon key="Star" emoji={Icons.star} size={50} />
		</Box>
	);
}

function Stars({ count }: { readonly count: number }): React.Element {
	return (
		<>
			{table.create(MOST_STARS, 0).map((_, index) => (
				<Box
					key={`Star${index}`}
					size={px(50)}
					{...pin("top", (index - 1) * 58, index === 1 ? -6 : 0)}
					rotation={(index - 1) * 12}
				>
					{index < count ? <Star index={index} /> : <Icon emoji={Icons.star} size={50} transparency={0.8} />}
				</Box>
			))}
		</>
	);
}

function Receipt({ lines }: { readonly lines: readonly Line[] }): React.Element {
	return (
		<Box key="Receipt" size={wide(124)} position={px(0, 54)} color={Palette.paper} radius={12}>
			<List direction="column" gap={0} alignY="Center" />
			{lines.map(({ icon, text, cash }, order) => {
				const color = cash > 0 ? Palette.ink : Palette.softInk;
				return (
					<Box key={`Line${order}`} order={order} size={wide(math.min(28, 120 / lines.size()), 24)}>
						<Icon emoji={icon} size={18} {...pin("left")} transparency={cash > 0 ? 0 : 0.65} />
						<Label text={text} color={color} align="Left" size={less(90, 0)} position={px(26, 0)} />
						<Label
							text={cash > 0 ? `+${whole(cash)}` : "-"}
							color={color}
							textSize="key"
							align="Right"
							size={new UDim2(0, 64, 1, 0)}
							{...pin("right")}
						/>
					</Box>
				);
			})}
		</Box>
	);
}

export function Reward({ reward }: { readonly reward: Paid }): React.Element {
	const { outcome, stars } = reward;
	useDelay(SHOWN_SEC, dismissNews);
	const reaction = outcome === undefined ? reactionLine(reward.customerType, stars) : newsText[outcome];
	return (
		<>
			<Dialog name="Reward" size={px(540, 258)} onClose={dismissNews} hidesClose>
				<Box
					size={new UDim2(0, 180, 1, 0)}
					color={tint(Palette.guide, 0.55)}
					fadeTo={tint(Palette.pink, 0.65)}
					radius={12}
				>
					<CasePicture recipe={reward.recipe} size={less(30, 84)} {...pin("top", 0, 10)} rotation={-5} />
					<Box
						size={wide(54, 50)}
						{...pin("bottomRight", -8, -8)}
						color={Palette.white}
						radius={12}
						stroke={2}
					>
						<Label
							text={tr(reaction)}
							textSize="small"
							font="title"
							size={less(16, 0)}
							{...pin("right", -3)}
						/>
					</Box>
					<Portrait of={reward} size={48} {...pin("bottomLeft", 4, -11)} zIndex={2} />
				</Box>
				<Box size={less(192, 0)} {...pin("right")}>
					<Stars count={stars} />
					<Receipt lines={rewardLines(reward)} />
					<Pill
						key="Cash"
						icon={Icons.cash}
						text={`+${whole(reward.cash)}`}
						color={tint(Palette.action, 0.5)}
						size={px(98, 38)}
						{...pin("bottomLeft", 0, -5)}
					/>
					<Pill
						key="Xp"
						icon={Icons.xp}
						text={tr(newsText.xp, { xp: reward.xp })}
						textSize="body"
						color={tint(Palette.blue, 0.5)}
						size={px(104, 38)}
						{...pin("bottomLeft", 106, -5)}
					/>
					<Button
						name="Continue"
						text={tr(newsText.nice)}
						size={px(104, 46)}
						{...pin("bottomRight")}
						onPress={dismissNews}
					/>
				</Box>
			</Dialog>
			{stars === MOST_STARS && <Confetti />}
		</>
	);
}
