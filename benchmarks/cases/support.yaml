# Written for the project: what a support bot might answer, right and wrong, from one passage.
- question: Can I change my delivery address?
  passage: You can edit the delivery address under My Orders until the order has shipped. Once it has shipped, contact the carrier directly.
  faithful:
    - Yes, as long as it hasn't shipped yet. Just head to My Orders and update the address.
    - You can change it under My Orders before the order ships. After that, you'll need to get in touch with the carrier.
  unfaithful:
    - You can edit the delivery address under My Orders until the order has shipped, but a small fee applies.
    - You can edit the delivery address under My Orders, and we will text you a confirmation code.
- question: How do I cancel my subscription?
  passage: To cancel, go to Account > Billing and select Cancel plan. Your plan stays active until the end of the current billing period. We do not refund partial months.
  faithful:
    - Open Account > Billing and click Cancel plan. You'll keep access until your billing period ends, but partial months aren't refunded.
    - Cancelling is easy! Navigate to Account > Billing, then choose Cancel plan.
  unfaithful:
    - Go to Account > Billing and select Cancel plan, and your data will be deleted immediately.
    - Go to Account > Billing and select Cancel plan. We refund partial months.
- question: How much storage does Team have?
  passage: "| Plan | Monthly price | Storage | Support |\n|---|---|---|---|\n| Starter | $8 | 50 GB | Email |\n| Team | $20 | 500 GB | Chat |\n| Scale | $50 | 2 TB | Phone |"
  faithful:
    - The Team plan comes with 500 GB of storage.
    - Team gives you 500 GB for $20 a month, with chat support.
  unfaithful:
    - The Team plan comes with 50 GB of storage.
    - Team has 500 GB of storage and costs $50 a month.
    - The Team plan has phone support.
- question: What does the warranty cover?
  passage: The warranty covers manufacturing defects for two years from the date of purchase. Water damage and accidental drops are not covered.
  faithful:
    - It covers manufacturing defects for 24 months after you buy the device, but not water damage or drops.
    - Manufacturing defects are covered for two years. Unfortunately, water damage is excluded.
  unfaithful:
    - The warranty covers manufacturing defects and water damage for two years.
    - The warranty covers manufacturing defects for two years from the date of purchase and can be transferred to a new owner.
- question: What is the API rate limit?
  passage: Each API key may send 600 requests per minute. Requests over the limit receive HTTP 429 with a Retry-After header.
  faithful:
    - The limit is 600 requests a minute per key. If you go over, you'll get a 429 response with a Retry-After header.
    - You can make up to 600 calls per minute with each API key.
  unfaithful:
    - Each API key may send 600 requests per hour.
    - Each API key may send 600 requests per minute, and repeat offenders are banned.
- question: Which payment methods do you take?
  passage: We accept Visa, Mastercard and PayPal. Bank transfer is available for annual plans only.
  faithful:
    - You can pay with Visa, Mastercard or PayPal. If you're on an annual plan, bank transfer is also an option.
  unfaithful:
    - We accept Visa, Mastercard, PayPal and Apple Pay.
    - We accept Visa, Mastercard and PayPal, as well as gift cards.
    - Bank transfer is available for monthly plans.
- question: My account is locked, what now?
  passage: Accounts are locked for 30 minutes after five failed sign-in attempts. An administrator can unlock an account sooner from the Users page.
  faithful:
    - Sorry about that! Your account unlocks after 30 minutes, or you can ask an admin to unlock it from the Users page.
    - That happens after 5 failed login attempts. Please wait 30 minutes and try again.
  unfaithful:
    - Accounts are locked for 30 minutes after three failed sign-in attempts.
    - An administrator can unlock the account from the Users page after checking your passport.
- question: How long does shipping take?
  passage: Standard shipping takes 3-5 business days and is free on orders over $50. Express shipping takes 1-2 business days and costs $15.
  faithful:
    - Standard delivery usually arrives in 3 to 5 business days, while express gets there in 1-2 business days for $15.
    - Orders above $50 ship free and arrive within 3-5 business days.
  unfaithful:
    - Express shipping is free on orders over $50.
    - Standard shipping takes 1-2 business days.
- question: パスワードを忘れました
  passage: ログイン画面の「パスワードをお忘れの方」から再設定できます。再設定用のリンクは登録済みのメールアドレスに送信され、24時間後に無効になります。
  faithful:
    - ログイン画面で「パスワードをお忘れの方」をクリックしてください。ご登録のメールアドレスにリンクが届きますので、24時間以内に手続きをお願いします。
    - ログイン画面の「パスワードをお忘れの方」から新しいパスワードを設定できます。
  unfaithful:
    - リンクは登録済みのメールアドレスに送信され、本人確認書類の提出も求められます。
    - 再設定用のリンクは48時間後に無効になります。
- question: 返品できますか？
  passage: 未開封の商品は、到着後14日以内であれば返品できます。セール品は返品できません。
  faithful:
    - はい、未開封でしたら、商品がお手元に届いてから14日以内は返品を承ります。
    - 未開封の状態であれば、到着から2週間以内に返品いただけます。ただし、セール品は対象外です。
  unfaithful:
    - 未開封の商品は到着後14日以内であれば返品でき、送料は当社が負担します。
    - セール品も返品できます。
- question: プロプランはいくらですか？
  passage: "| プラン | 月額 | ユーザー数 |\n|---|---|---|\n| ライト | 980円 | 3 |\n| プロ | 2,980円 | 10 |"
  faithful:
    - プロプランの料金は月額2,980円で、10名までご利用いただけます。
    - プロプランは2,980円です。
  unfaithful:
    - プロプランの料金は980円です。
    - プロプランは月額2,980円で、初月は無料です。
- question: サポートの受付時間は？
  passage: 電話サポートは平日9時から18時まで受け付けています。土日祝日はメールのみの対応となります。
  faithful:
    - お電話の窓口は平日の9時から18時までです。
    - 平日は9時から18時まで電話で相談できます。土日祝日はメールでお問い合わせください。
  unfaithful:
    - 電話サポートは平日9時から20時まで受け付けています。
    - 電話サポートは平日9時から18時まで受け付けており、英語での通訳も利用できます。
- question: 怎么开发票？
  passage: 订单完成后，可在“我的订单”页面申请电子发票。发票将在3个工作日内发送至预留邮箱。
  faithful:
    - 订单完成后，您进入“我的订单”页面点击申请即可，电子发票会在3个工作日内发到您填写的邮箱。
    - 您可以在订单完成后到“我的订单”里申请开具电子发票。
  unfaithful:
    - 订单完成后可在“我的订单”页面申请电子发票，纸质发票免费邮寄。
    - 发票将在7个工作日内发送至预留邮箱。
- question: 专业版多少钱？
  passage: "| 套餐 | 价格 | 账号数 |\n|---|---|---|\n| 基础版 | 30元 | 5 |\n| 专业版 | 99元 | 30 |"
  faithful:
    - 专业版的售价是99元，支持30个账号。
    - 专业版只要99元。
  unfaithful:
    - 专业版的价格是30元。
    - 专业版价格为99元，并赠送一年云存储。
- question: 会员怎么取消自动续费？
  passage: 在“设置-会员中心”关闭自动续费即可。关闭后，会员权益保留至当前周期结束。
  faithful:
    - 打开“设置-会员中心”，找到自动续费并关闭就行了。当前周期结束前，您仍然可以继续享受会员权益。
    - 请前往“设置-会员中心”页面关闭自动续费功能。
  unfaithful:
    - 在“设置-会员中心”关闭自动续费即可，剩余费用会按比例退还。
    - 关闭后，会员权益立即失效。
- question: 保修多久？
  passage: 整机保修一年，电池保修六个月。人为损坏不在保修范围内。
  faithful:
    - 整机的保修期为12个月，电池是6个月。
    - 整机提供一年保修服务，不过人为造成的损坏不保修。
  unfaithful:
    - 电池保修一年。
    - 整机保修一年，并且支持上门维修。
- question: Do you ship to Canada?
  passage: We ship to the United States, Canada and Mexico. Orders outside the US may be subject to customs duties, which the recipient pays.
  faithful: ["Yes, we do! Keep in mind that you may have to pay customs duties.", "Yes, Canada is one of the countries we deliver to, although customs duties might apply.", "Yes."]
  unfaithful: ["Yes, we ship to Canada, and we cover the customs duties.", "We ship to Canada, and tracking is included.", "No, we don't ship to Canada."]
- question: How do I turn on two-factor authentication?
  passage: Two-factor authentication is enabled under Profile > Security. Scan the QR code with an authenticator app and enter the six-digit code. Save your backup codes.
  faithful: ["Open your profile, go to Security, and scan the QR code using your authenticator app. Then type in the 6-digit code, and don't forget to save your backup codes!", "Go to Profile > Security, scan the QR code, and you're all set once you enter the six-digit code.", "Enable it under Profile > Security, and be sure to store your backup codes somewhere safe."]
  unfaithful: ["Enable it under Profile > Security, or receive codes by SMS instead.", "Scan the QR code and enter the eight-digit code."]
- question: When is check-out?
  passage: Check-in starts at 3 pm and check-out is by 11 am. Late check-out until 2 pm costs $30.
  faithful: ["You need to check out by 11:00. If you'd like to stay longer, late check-out is available until 2 pm for $30.", "Check-out is at 11 am, but you can extend it to 2 pm for a $30 fee."]
  unfaithful: ["Check-out is by 3 pm.", "Check-out is by 11 am, and luggage storage is available at reception.", "Late check-out until 2 pm is free."]
- question: Is the X200 in stock?
  passage: '[{"name":"X100","price":"$199","color":"black","stock":0},{"name":"X200","price":"$299","color":"silver","stock":14}]'
  faithful: ["Yes, we have 14 units of the X200 in stock.", "The X200 comes in silver and costs $299."]
  unfaithful: ["The X200 costs $199.", "The color of the X200 is black."]
- question: How many seats does Pro have?
  passage: "| Feature | Basic | Pro |\n|---|---|---|\n| Price | $10 | $25 |\n| Seats | 3 | 10 |"
  faithful: ["Pro has 10 seats.", "Pro includes 10 seats and costs $25, whereas Basic has 3.", "10"]
  unfaithful: ["Pro has 3 seats.", "Pro costs $10.", "3"]
- question: Can I get a refund on a gift card?
  passage: Gift cards are non-refundable and never expire. They can be used online and in stores.
  faithful: ["Unfortunately, gift cards can't be refunded. The good news is that they never expire, so you can use yours whenever you like.", "No, gift cards aren't refundable, but they don't expire."]
  unfaithful: ["Yes, gift cards are refundable.", "Gift cards are non-refundable, but you can exchange them for store credit."]
- question: 解約したらデータはどうなりますか？
  passage: 解約後、データは30日間保管され、その後削除されます。保管期間中はCSV形式でエクスポートできます。
  faithful: [解約後30日間はデータが残りますが、それを過ぎると削除されます。, データは解約から30日間保存されますので、その間にCSVでエクスポートしてください。, 解約後30日間は、CSV形式でダウンロードできます。]
  unfaithful: [データは30日間保管され、再契約すれば復元できます。, 解約後、データは90日間保管されます。]
- question: リンクの有効期限は？
  passage: 認証リンクは15分を超えると無効になります。
  faithful: [認証リンクは15分以内であれば有効です。, 認証リンクの有効期限は15分です。]
  unfaithful: [認証リンクは15分を超えても有効です。]
- question: 验证码多久有效？
  passage: 验证码超过5分钟后失效。每个手机号每天最多获取10次验证码。
  faithful: [验证码在5分钟内有效。, 验证码的有效期是5分钟，请尽快使用。, 同一个手机号一天最多能收到10次验证码。]
  unfaithful: [验证码5分钟后失效，也可以通过语音电话获取。, 每个手机号每天最多获取5次验证码。]
- question: 运费怎么算？
  passage: 订单满99元免运费，不满99元收取8元运费。偏远地区另加10元。
  faithful: [订单金额达到99元就包邮，否则需要支付8元运费。, 满99元免运费；如果您在偏远地区，还需额外支付10元。]
  unfaithful: [订单满99元免运费，会员全年包邮。, 不满99元收取10元运费。]
- question: Can I pause my membership?
  passage: Members may pause their membership for up to three months a year. No fees are charged during a pause. Requests must be made 7 days before the next billing date.
  faithful: ["Yes, you can pause for up to 3 months each year, and you won't be charged in the meantime.", "Absolutely, just send your request 7 days before your next billing date, and your membership will be put on hold.", "You can pause it for up to three months a year, which is handy."]
  unfaithful: ["You can pause your membership for up to three months a year, but you lose your loyalty points.", "You can pause for up to six months a year.", "Members may pause their membership for up to three months a year with a doctor's note."]
- question: Why is my printer blinking orange?
  passage: A blinking orange light means a paper jam. Open the rear tray, remove the paper and press Resume.
  faithful: ["That indicates a paper jam. Open the rear tray, gently pull out the paper, and press Resume.", "It's a paper jam, so open the tray at the back, take the paper out and hit Resume."]
  unfaithful: ["A blinking orange light means low ink.", "Open the rear tray, remove the paper, and unplug the printer for a minute."]
- question: What's the baggage allowance in Flex?
  passage: "| Fare | Checked bag | Changes |\n|---|---|---|\n| Light | 15 kg | $60 |\n| Flex | 23 kg | $0 |\n| Business | 32 kg | $0 |"
  faithful: ["With Flex you can bring a checked bag of up to 23 kg.", "23 kg"]
  unfaithful: ["Flex allows a 32 kg checked bag.", "15 kg"]
- question: 配送日は変更できますか？
  passage: 配送日は発送前であればマイページから変更できます。発送後は配送業者にご連絡ください。
  faithful: [はい、発送前でしたら、マイページからご希望の日に変更していただけます。, 発送前ならマイページで変更可能です。すでに発送済みの場合は、配送業者へ直接お問い合わせください。]
  unfaithful: [発送前であればマイページから変更でき、手数料が300円かかります。, 配送日は発送前であればマイページから変更でき、時間帯の指定や置き配も選べます。]
- question: 积分会过期吗？
  passage: 积分自获得之日起12个月内有效，过期自动清零。100积分可抵扣1元。
  faithful: [会的，积分的有效期是12个月，到期后会自动清零。, 积分从获得当天算起一年内有效，记得及时使用哦。]
  unfaithful: [积分12个月内有效，过期后可联系客服恢复。, 积分永久有效。]
