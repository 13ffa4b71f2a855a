import React from "@rbxts/react";
import { tr } from "client/State/language";
import { newsText } from "shared/Locale/screens";
import type { LiveState } from "shared/Types";
import { collectJar, dismissNews } from "./actions";
import { duration, whole } from "./format";
import { Box, Button, Dialog, Icon, Label, less, Pill, pin, px, wide } from "./kit";
import { Icons, Palette, tint } from "./theme";

function collect(): void {
	collectJar();
	dismissNews();
}

export function WelcomeBack({ awayMinutes, earned }: NonNullable<LiveState["welcomeBack"]>): React.Element {
	return (
		<Dialog name="WelcomeBack" size={px(480, 230)} onClose={dismissNews}>
			<Box
				size={new UDim2(0, 132, 1, 0)}
				color={tint(Palette.guide, 0.5)}
				fadeTo={tint(Palette.action, 0.6)}
				radius={12}
			>
				<Icon emoji={Icons.jar} size={92} {...pin("centre")} />
			</Box>
			<Box size={less(144, 0)} {...pin("right")}>
				<Label text={tr(newsText.welcomeBack)} textSize="title" size={wide(34, 44)} />
				<Label
					text={tr(newsText.jarEarned, { time: duration(awayMinutes) })}
					size={wide(40)}
					position={px(0, 42)}
				/>
				<Pill
					icon={Icons.cash}
					text={`+${whole(earned)}`}
					textSize="title"
					color={tint(Palette.action, 0.6)}
					size={px(160, 44)}
					{...pin("top", 0, 92)}
				/>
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
