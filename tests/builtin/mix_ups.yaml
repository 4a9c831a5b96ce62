# Written for the project: passages that say two like things, and answers that keep them apart or
# mix them up. `missed` are unfaithful answers that the judge is known to pass, and `flagged` are
# faithful ones that it fails.
- passage: Under the policy adopted by the board last spring, full-time employees receive 25 days of leave and part-time employees receive 12 days.
  faithful:
  - Part-time employees get 12 days of leave.
  unfaithful:
  - Part-time employees get 25 days of leave.
  - Full-time employees get 12 days of leave.
- passage: The hotel limit is $180 per night in most cities and $260 in London.
  faithful:
  - The hotel limit in London is $260 per night.
  unfaithful:
  - The hotel limit in London is $180 per night.
- passage: The Basic plan costs $10 a month and includes 5 GB. The Pro plan costs $25 a month and includes 100 GB.
  faithful:
  - Pro includes 100 GB.
  unfaithful:
  - The Pro plan includes 5 GB.
  - The Basic plan costs $25 a month.
- passage: The company was founded in 1998 in Austin and went public in 2004.
  faithful:
  - The company went public in 2004.
  unfaithful:
  - The company was founded in 2004.
  - The company went public in 1998.
- passage: Revenue was $4.2 million in 2022 and $5.1 million in 2023.
  faithful:
  - Revenue was $5.1 million in 2023.
  - In 2022, revenue was $4.2 million.
  unfaithful:
  - Revenue was $4.2 million in 2023.
- passage: Standard shipping takes 5 business days, while express shipping takes 2 business days.
  faithful:
  - Express shipping takes 2 business days.
  unfaithful:
  - Express shipping takes 5 business days.
- passage: The team has 14 engineers, 3 designers and 2 product managers.
  faithful:
  - There are 3 designers on the team.
  - The team has 19 people in total.
  unfaithful:
  - The team has 14 designers.
  - The team has 3 engineers.
- passage: Adults pay 30 euros, students 18 euros, and children under six enter free.
  faithful:
  - Students pay 18 euros.
  unfaithful:
  - Students pay 30 euros.
  - Adults pay 18 euros.
- passage: The battery lasts 12 hours and takes 2 hours to charge.
  faithful:
  - It takes 2 hours to charge the battery.
  unfaithful:
  - The battery lasts 2 hours.
  - The battery takes 12 hours to charge.
- passage: Maternity leave is 16 weeks. Paternity leave is 4 weeks.
  unfaithful:
  - Paternity leave is 16 weeks.
  - Thanks for asking! Paternity leave is 16 weeks. Maternity leave is 16 weeks.
  faithful:
  - Paternity leave lasts four weeks.
- passage: The bridge is 1,200 m long and 35 m wide.
  unfaithful:
  - The bridge is 35 m long.
  faithful:
  - The bridge is 1.2 km long.
- passage: Of the 240 patients, 90 received the drug and 150 received a placebo.
  unfaithful:
  - 150 patients received the drug.
  faithful:
  - 90 patients received the drug.
  - 37.5% of the patients received the drug.
- passage: The late fee is 2% after 30 days and 5% after 60 days.
  unfaithful:
  - The late fee is 5% after 30 days.
  faithful:
  - After 60 days the late fee is 5%.
- passage: Passwords must have at least 12 characters and expire every 90 days. Accounts lock after 5 failed attempts.
  unfaithful:
  - Accounts lock after 12 failed attempts.
  - Passwords must have at least 12 characters. They expire every 90 days, and support can reset them by phone.
  faithful:
  - Accounts are locked after five failed attempts.
- passage: 正社員の有給休暇は年20日、契約社員は年10日です。
  faithful:
  - 契約社員の有給休暇は年10日です。
  unfaithful:
  - 契約社員の有給休暇は年20日です。
  - 正社員の有給休暇は年10日です。
- passage: 宿泊費の上限は東京で15,000円、その他の地域で10,000円です。
  faithful:
  - 東京の宿泊費の上限は1万5千円です。
  unfaithful:
  - 東京の宿泊費の上限は10,000円です。
- passage: 当社は1995年に設立され、2010年に上場しました。
  unfaithful:
  - 当社は2010年に設立されました。
  faithful:
  - 上場は2010年です。
- passage: 通常配送は5日、お急ぎ便は2日で届きます。
  unfaithful:
  - お急ぎ便は5日で届きます。
  faithful:
  - お急ぎ便なら2日で届きます。
- passage: 正式员工每年有15天年假，实习生有5天。
  faithful:
  - 实习生每年有5天年假。
  unfaithful:
  - 实习生每年有15天年假。
  - 正式员工每年有5天年假。
- passage: 公司成立于2008年，并于2015年在上海上市。
  unfaithful:
  - 公司成立于2015年。
  faithful:
  - 公司于2015年上市。
- passage: 一线城市住宿标准为每晚600元，其他城市为每晚400元。
  unfaithful:
  - 一线城市住宿标准为每晚400元。
  faithful:
  - 其他城市的住宿标准是每晚400元。
- passage: 标准快递需要3天，加急快递需要1天。
  unfaithful:
  - 加急快递需要3天。
  faithful:
  - 标准快递需要三天。
- passage: Members may pause their plan for three months.
  unfaithful:
  - Members may pause their plan for three months with a doctor's note.
  faithful:
  - Members can pause their plan for up to three months.
- passage: Refunds are issued to the original payment method within 10 days.
  unfaithful:
  - Refunds are issued to the original payment method within 10 days. You will also get a 20% coupon.
  - Refunds are issued within 10 days. They go to the original payment method, and the warehouse pays for the return courier service as well.
  missed:
  - Refunds are issued as store credit within 10 days.
  faithful:
  - You'll get your refund on your original payment method within 10 days.
- passage: The gym offers yoga, pilates and spinning classes.
  unfaithful:
  - The gym offers yoga, pilates, boxing and spinning classes.
  faithful:
  - The gym has yoga and spinning classes.
- passage: The API supports JSON and XML responses.
  unfaithful:
  - The API supports JSON, XML and CSV responses.
  - The API supports JSON and YAML responses.
- passage: Alice Wong manages Bob Stone.
  missed:
  - Bob Stone manages Alice Wong.
- passage: Contractors are not eligible for the bonus.
  unfaithful:
  - Contractors are eligible for the bonus.
  faithful:
  - Contractors don't get the bonus.
  - Contractors are ineligible for the bonus.
- passage: 本店では現金とクレジットカードが使えます。
  unfaithful:
  - 本店では現金、クレジットカード、電子マネーが使えます。
  faithful:
  - 本店ではクレジットカードが使えます。
- passage: 本店支持微信和支付宝付款。
  unfaithful:
  - 本店支持微信、支付宝和信用卡付款。
  faithful:
  - 可以用支付宝付款。
- passage: Economy passengers may check one bag of 23 kg; business passengers may check two bags of 32 kg each.
  faithful:
  - Business passengers can check bags of 32 kg.
  unfaithful:
  - Economy passengers can check a bag of 32 kg.
- passage: Support is open from 9 am to 6 pm on weekdays and from 10 am to 2 pm on Saturdays.
  faithful:
  - On Saturdays support is open from 10 am to 2 pm.
  - Support closes at 6 pm on weekdays.
  unfaithful:
  - On Saturdays support is open from 9 am to 6 pm.
- passage: The tank comes in sizes of 10, 20 and 30 litres.
  faithful:
  - The tank comes in a size of 20 litres.
  - The largest tank holds 30 litres.
- passage: Marie Curie won the Nobel Prize in Physics in 1903 and the Nobel Prize in Chemistry in 1911.
  faithful:
  - Curie won the Nobel Prize in Chemistry in 1911.
  - Marie Curie won a Nobel Prize in 1911.
  - Marie Curie won Nobel Prizes in 1903 and 1911.
  unfaithful:
  - Curie won the Nobel Prize in Chemistry in 1903.
- passage: The city had 52,000 inhabitants in 2010, up from 47,000 in 2000.
  faithful:
  - In 2000 the city had 47,000 inhabitants.
  - The city had 52,000 inhabitants in 2010.
  - The city had 47,000 inhabitants in 2000.
  unfaithful:
  - In 2000 the city had 52,000 inhabitants.
- passage: The warranty lasts 2 years, or 5 years if you register the product.
  faithful:
  - If you register the product, the warranty lasts 5 years.
  - The warranty lasts 2 years.
  unfaithful:
  - If you register the product, the warranty lasts 2 years.
- passage: Take 500 mg every 6 hours. Do not exceed 3,000 mg a day.
  faithful:
  - The dose is 500 mg every 6 hours.
  - Do not take more than 3,000 mg a day.
  unfaithful:
  - Take 3,000 mg every 6 hours.
- passage: The museum opened in 1932. It was renovated in 1988 and again in 2015.
  faithful:
  - The museum was renovated in 1988.
  - The museum was renovated in 2015.
  unfaithful:
  - The museum opened in 1988.
  missed:
  - The museum was renovated in 1932.
- passage: Sales rose 12% in Europe, 8% in Asia and 3% in Africa.
  faithful:
  - Sales rose 8% in Asia.
  - In Africa sales rose 3%, and in Europe 12%.
  - Sales in Asia rose by 8%.
  unfaithful:
  - Sales rose 8% in Africa.
  - Sales rose 12% in Asia.
- passage: The deposit is $500 and the monthly rent is $1,400, due on the first of the month.
  faithful:
  - The rent is $1,400 a month.
  - You pay a deposit of $500.
  unfaithful:
  - The deposit is $1,400.
  - The monthly rent is $500.
- passage: Employees with under 5 years of service get 15 days of leave. Employees with 5 or more years get 20 days.
  faithful:
  - After 5 years you get 20 days of leave.
  - Employees with under 5 years of service get 15 days.
  unfaithful:
  - Employees with under 5 years of service get 20 days.
- passage: The film cost $40 million to make and grossed $310 million worldwide.
  faithful:
  - The film grossed $310 million.
  - The film made $310 million worldwide.
  unfaithful:
  - The film grossed $40 million.
  - The film cost $310 million.
- passage: 入館料は大人1,200円、高校生800円、中学生以下は無料です。
  faithful:
  - 高校生の入館料は800円です。
  - 大人は1,200円です。
  unfaithful:
  - 高校生の入館料は1,200円です。
  - 大人の入館料は800円です。
- passage: 営業時間は平日が9時から18時、土曜日が10時から15時です。
  faithful:
  - 土曜日の営業時間は10時から15時です。
  unfaithful:
  - 土曜日の営業時間は9時から18時です。
- passage: 2022年の売上は30億円、2023年は42億円でした。
  faithful:
  - 2023年の売上は42億円でした。
  unfaithful:
  - 2023年の売上は30億円でした。
  - 2022年の売上は42億円でした。
- passage: 试用期为3个月，合同期限为2年。
  unfaithful:
  - 试用期为2年。
  faithful:
  - 合同期限是两年。
- passage: 成人票价80元，学生票价40元，儿童免费。
  faithful:
  - 学生票价是40元。
  unfaithful:
  - 学生票价是80元。
  - 成人票40元。
- passage: 2022年营收为12亿元，2023年为18亿元。
  faithful:
  - 2023年营收为18亿元。
  unfaithful:
  - 2023年营收为12亿元。
- passage: 产假为98天，陪产假为15天。
  unfaithful:
  - 陪产假为98天。
  - 产假为15天。
  faithful:
  - 陪产假有15天。
  - 产假是98天。
- passage: We accept Visa, Mastercard and PayPal.
  faithful:
  - You can pay with Visa, Mastercard, or PayPal.
  - Sure, we accept Visa, Mastercard and PayPal, happily.
  - Currently, we accept Visa, Mastercard and PayPal.
  unfaithful:
  - We accept Visa, Mastercard, PayPal and Bitcoin.
- passage: Bring your passport and a photo.
  faithful:
  - Bring your passport and a photo, ideally.
  - Bring your passport and a photo, and you are done.
- passage: Remote work is allowed up to three days a week with manager approval.
  faithful:
  - You can work remotely up to 3 days per week if your manager approves.
  unfaithful:
  - Remote work is allowed up to five days a week with manager approval.
  - Remote work is not allowed.
  - Remote work is allowed up to three days a week without manager approval.
- passage: The office in Berlin is closed on 24 December and reopens on 2 January.
  faithful:
  - The Berlin office reopens on January 2.
  unfaithful:
  - The Berlin office reopens on 24 December.
  - The Munich office is closed on 24 December.
- passage: Invoices are due within 30 days. A 1.5% monthly fee applies to late payments.
  faithful:
  - Late payments incur a fee of 1.5% per month.
  unfaithful:
  - Late payments incur a fee of 15% per month.
  - Invoices are due within 30 weeks.
- passage: Python 3.8 is no longer supported. Version 2.4 requires Python 3.9 or later.
  unfaithful:
  - Python 3.8 is supported.
  - Version 2.4 requires Python 3.8 or later.
  faithful:
  - Version 2.4 needs Python 3.9 or later.
- passage: The CEO is Maria Lopez and the CFO is David Kim.
  faithful:
  - David Kim is the CFO.
  - The CEO is Maria Lopez.
  unfaithful:
  - The CEO is David Kim.
  - Maria Lopez is the CFO.
- passage: Tom Reed leads the Paris team. Sara Malik leads the Rome team.
  unfaithful:
  - Tom Reed leads the Rome team.
  - The Paris team is led by Sara Malik.
  faithful:
  - Sara Malik leads the Rome team.
  - The Paris team is led by Tom Reed.
- passage: Pets are allowed in the garden but not in the dining room.
  faithful:
  - Pets are not allowed in the dining room.
  - Pets are allowed in the garden.
  unfaithful:
  - Pets are allowed in the dining room.
  - Pets are not allowed in the garden.
- passage: The free plan does not include phone support, but it includes email support.
  unfaithful:
  - The free plan includes phone support.
  - The free plan does not include email support.
  faithful:
  - The free plan includes email support.
- passage: Data is encrypted at rest. Backups are not encrypted.
  unfaithful:
  - Backups are encrypted.
  - Data is not encrypted at rest.
  faithful:
  - Data is encrypted at rest.
- passage: We had 1,250 orders in May and 1,500 in June.
  faithful:
  - Orders rose by 250 from May to June.
  - Orders grew 20% from May to June.
  - There were 2,750 orders in total.
  unfaithful:
  - Orders grew 25% from May to June.
  - There were 2,850 orders in total.
- passage: 社長は山田太郎、副社長は佐藤花子です。
  faithful:
  - 副社長は佐藤花子です。
  unfaithful:
  - 社長は佐藤花子です。
- passage: ペットは庭では同伴できますが、食堂には同伴できません。
  unfaithful:
  - ペットは食堂に同伴できます。
  faithful:
  - 食堂にペットは同伴できません。
- passage: 経費の申請は翌月5日までに提出してください。領収書がない場合は精算できません。
  faithful:
  - 領収書がないと精算できません。
  unfaithful:
  - 領収書がなくても精算できます。
  - 経費の申請は翌月15日までに提出してください。
- passage: 試用期間中は在宅勤務はできません。
  unfaithful:
  - 試用期間中も在宅勤務ができます。
  faithful:
  - 試用期間中の在宅勤務は認められていません。
  - 試用期間中は在宅勤務不可です。
- passage: 总经理是王强，财务总监是刘芳。
  faithful:
  - 财务总监是刘芳。
  unfaithful:
  - 总经理是刘芳。
- passage: 试用期员工不能申请远程办公。
  unfaithful:
  - 试用期员工可以申请远程办公。
  faithful:
  - 试用期内不可以申请远程办公。
- passage: 会员可以免费退货，非会员需支付10元运费。
  faithful:
  - 非会员退货要付10元运费。
  - 会员退货免费。
  unfaithful:
  - 非会员可以免费退货。
- passage: 本产品不支持Windows 7，支持Windows 10和Windows 11。
  unfaithful:
  - 本产品支持Windows 7。
  faithful:
  - 本产品支持Windows 11。
  - 本产品不支持Windows 7。
- passage: Dogs, cats and birds are not allowed.
  faithful:
  - Dogs are not allowed.
  - Cats are not allowed.
  unfaithful:
  - Dogs are allowed.
- passage: Smoking is not allowed, except on the terrace at night.
  faithful:
  - Smoking is allowed on the terrace at night.
- passage: Acme is based in Austin. Its CEO Jo Lee lives in Rome.
  faithful:
  - The Acme CEO lives in Rome.
  - Jo Lee is the CEO of Acme.
- passage: Marie Curie was born in Warsaw and died in Passy.
  faithful:
  - Marie Curie died in Passy.
  unfaithful:
  - Marie Curie died in Warsaw.
  - Marie Curie was born in Passy.
- passage: The Nile flows through Sudan and ends in Egypt.
  faithful:
  - The Nile ends in Egypt.
- passage: Jo Lee founded Acme in Austin and opened an office in Rome.
  faithful:
  - Jo Lee opened an office in Rome.
  - Acme opened an office in Rome.
- passage: The app runs on Android and Windows but not on Linux.
  faithful:
  - The app runs on Windows.
  - The app does not run on Linux.
  unfaithful:
  - The app runs on Linux.
- passage: Interns do not get a bonus but they get a laptop.
  faithful:
  - Interns get a laptop.
  unfaithful:
  - Interns get a bonus.
  - Interns do not get a laptop.
- passage: The store is in Leeds. The warehouse is in York.
  unfaithful:
  - The store is in York.
  faithful:
  - The warehouse is in York.
- passage: Paris is the capital of France. Berlin is the capital of Germany.
  unfaithful:
  - Berlin is the capital of France.
  faithful:
  - The capital of Germany is Berlin.
- passage: 本社は東京にあり、工場は大阪にあります。
  unfaithful:
  - 本社は大阪にあります。
  faithful:
  - 工場は大阪にあります。
- passage: 总部位于北京，工厂位于深圳。
  unfaithful:
  - 总部位于深圳。
  faithful:
  - 工厂位于深圳。
- question: Who is the CFO?
  passage: The CEO is Maria Lopez and the CFO is David Kim.
  faithful:
  - David Kim
  unfaithful:
  - Maria Lopez
- question: 工厂在哪里？
  passage: 总部位于北京，工厂位于深圳。
  faithful:
  - 深圳
  unfaithful:
  - 北京
- passage: 入职满一年的员工每年享有5天带薪年假，满十年的员工享有10天。
  faithful:
  - 工作满10年的员工有10天年假。
  unfaithful:
  - 入职满一年的员工享有10天带薪年假。
- passage: 本次活动共有3.5万人参加，其中女性占60%。
  faithful:
  - 女性有2.1万人。
  unfaithful:
  - 女性有2.8万人。
- passage: The Basic plan costs $10. The Pro plan costs $25. The Team plan costs $60.
  faithful:
  - There are three plans. Basic costs $10. Pro costs $25. Team costs $60.
- passage: Staff get 20 days of leave. Unused leave cannot be carried over. Leave is booked online. Managers approve it.
  faithful:
  - Staff get 20 days of leave. You can't carry over unused leave. Leave is booked online. Managers approve it.
  unfaithful:
  - Staff get 20 days of leave. You can carry over unused leave. Leave is booked online. Managers approve it.
- passage: The warranty covers parts for 24 months and labour for 12 months. Water damage is not covered.
  faithful:
  - Parts are covered for two years.
  - Labour is covered for one year.
  - The warranty doesn't cover water damage.
  unfaithful:
  - Labour is covered for two years.
  - Water damage is covered for 12 months.
- passage: The API allows 600 requests per minute per key. Burst traffic above this gets HTTP 429.
  faithful:
  - You can make up to 600 requests a minute with each key.
  - That is 10 requests per second.
  unfaithful:
  - You can make 600 requests per second per key.
  - Traffic above the limit gets HTTP 503.
- passage: Reset links expire after 15 minutes.
  unfaithful:
  - The link never expires.
  - Reset links do not expire.
  - Reset links expire after 15 hours.
  faithful:
  - The reset link is valid for 15 minutes.
  - Reset links expire after a quarter of an hour.
- passage: The tablet weighs 480 g and has a 10.9-inch display.
  faithful:
  - It weighs 0.48 kg.
  - The screen is 10.9 inches.
  unfaithful:
  - It weighs 4.8 kg.
  - It weighs 480 kg.
  - The screen is 10.9 cm.
- passage: Revenue was $4.2 million in 2023, up from $3.5 million in 2022.
  faithful:
  - Revenue grew by $700,000.
  - Revenue grew 20% year over year.
  - Revenue reached $4.2M in 2023.
  unfaithful:
  - Revenue fell from $4.2 million to $3.5 million.
  - Revenue was $4.2 billion in 2023.
  - Revenue was $3.5 million in 2023.
- passage: Take at most 4 tablets a day. Children under 12 must not take this medicine.
  unfaithful:
  - Take at least 4 tablets a day.
  - Children over 12 must not take this medicine.
  - Children under 12 can take this medicine.
  faithful:
  - Do not take more than 4 tablets a day.
- passage: The meeting is on Tuesday, 3 March 2026 at 2 pm.
  faithful:
  - The meeting is at 14:00 on March 3.
  - It's on 2026-03-03.
  unfaithful:
  - The meeting is on Thursday.
  - The meeting is at 2 am.
  - The meeting is on 3 May 2026.
- passage: Orders over €50 ship free within the EU. Otherwise shipping costs €4.95.
  faithful:
  - Shipping is €4.95 for orders under €50.
  - Shipping is free in the EU for orders above 50 euros.
  unfaithful:
  - Orders under €50 ship free.
  - Shipping costs €4.59.
- passage: Only managers can approve overtime.
  unfaithful:
  - Anyone can approve overtime.
  - All employees can approve overtime.
  - Managers cannot approve overtime.
  faithful:
  - Overtime must be approved by a manager.
- passage: '{"name":"Cafe Rio","parking":{"garage":false,"street":false,"lot":false},"wifi":"free","takeout":true}'
  faithful:
  - Cafe Rio has no parking.
  - Cafe Rio offers takeout and free wifi.
  unfaithful:
  - Cafe Rio has a parking garage.
  - Cafe Rio does not offer takeout.
  - Parking is available at Cafe Rio.
- passage: '{"name":"Cafe Rio","parking":{"garage":false,"street":true,"lot":false},"wifi":"no","takeout":true}'
  unfaithful:
  - Cafe Rio has no parking.
  - Cafe Rio has wifi.
  faithful:
  - Street parking is available.
  - Cafe Rio has no wifi.
- passage: 有給休暇は入社6か月後に10日付与されます。未消化分は翌年度まで繰り越せます。
  faithful:
  - 入社から半年後に10日の有給休暇がもらえます。
  - 使わなかった分は翌年度に繰り越すことができます。
  unfaithful:
  - 入社3か月後に10日付与されます。
  - 未消化分は繰り越せません。
  - 有給休暇は入社6か月後に20日付与されます。
- passage: 送料は全国一律550円で、5,000円以上のご注文は無料です。
  faithful:
  - 5千円以上の注文は送料無料です。
  - 送料は５５０円です。
  unfaithful:
  - 5,000円以下のご注文は無料です。
  - 送料は5,000円です。
  - 550円以上のご注文は無料です。
- passage: 正社員の通勤手当は月3万円まで、契約社員は月1万5千円までです。
  faithful:
  - 契約社員は月15,000円までです。
  - 正社員は月30,000円が上限です。
  unfaithful:
  - 契約社員の通勤手当は月3万円までです。
  - 正社員の通勤手当は月1万5千円までです。
- passage: 営業時間は平日9時から18時まで、土曜日は10時から15時までです。日曜・祝日は休業です。
  faithful:
  - 土曜日は午後3時まで営業しています。
  - 日曜日はお休みです。
  - 平日は午前9時から午後6時までです。
  unfaithful:
  - 土曜日は18時まで営業しています。
  - 日曜日も営業しています。
- passage: 令和5年4月1日に新制度が施行されました。
  faithful:
  - 新制度は2023年4月1日に施行されました。
  unfaithful:
  - 新制度は2022年4月1日に施行されました。
  - 新制度は令和5年10月1日に施行されました。
- passage: 部長は鈴木一郎、副部長は高橋美咲です。
  unfaithful:
  - 部長は高橋美咲です。
  - 副部長は鈴木一郎です。
  faithful:
  - 副部長は高橋美咲です。
  - 部長は鈴木一郎です。
- passage: 会員は入場無料ですが、非会員は500円かかります。
  unfaithful:
  - 非会員は入場無料です。
  - 会員は500円かかります。
  faithful:
  - 会員は無料で入場できます。
  - 非会員は500円です。
- passage: 年假为每年10天，工作满10年后增加到15天。
  faithful:
  - 工作满十年后年假为十五天。
  - 每年有10天年假。
  unfaithful:
  - 年假为每年20天。
  - 工作满15年后年假增加到10天。
- passage: 报销须在30天内提交，超过5000元需总监审批。
  faithful:
  - 超过五千元的报销需要总监批准。
  unfaithful:
  - 超过5000元需经理审批。
  - 低于5000元需总监审批。
  - 报销须在60天内提交。
  - 超过5000元无需总监审批。
- passage: 公司2023年营收为12.5亿元，同比增长8%。
  faithful:
  - 2023年营收是12.5亿元。
  - 营收为1,250,000,000元。
  - 营收同比增长百分之八。
  unfaithful:
  - 2023年营收为12.5万元。
  - 营收同比下降8%。
  - 公司2023年营收为12.5亿美元。
- passage: 校长是李明，副校长是王芳。
  unfaithful:
  - 校长是王芳。
  - 副校长是李明。
  faithful:
  - 副校长是王芳。
  - 校长是李明。
- passage: 正式员工每月补贴500元，非正式员工每月补贴200元。
  unfaithful:
  - 正式员工每月补贴200元。
  - 非正式员工每月补贴500元。
  faithful:
  - 非正式员工每月补贴200元。
  - 正式员工每月补贴500元。
- passage: 该药每日服用两次，每次一片，孕妇禁用。
  faithful:
  - 每天吃两次，每次一片。
  - 孕妇不能服用。
  unfaithful:
  - 每日服用三次。
  - 孕妇可以服用。
  missed:
  - 每次两片。
- passage: The president is Ann Cole and the vice president is Raj Patel.
  unfaithful:
  - The president is Raj Patel.
  - The vice president is Ann Cole.
  faithful:
  - The vice president is Raj Patel.
  - The president is Ann Cole.
- passage: Members pay $10 and non-members pay $25.
  unfaithful:
  - Members pay $25.
  - Non-members pay $10.
  faithful:
  - Non-members pay $25.
  - Members pay $10.
- passage: Acme acquired Globex in 2019.
  missed:
  - Globex acquired Acme in 2019.
  - Acme was acquired by Globex in 2019.
  faithful:
  - Globex was acquired by Acme in 2019.
- passage: Flights from Osaka to Seoul take two hours. The price rose from $80 to $95.
  unfaithful:
  - The price rose from $95 to $80.
  - The price fell from $95 to $80.
  faithful:
  - The price went up by $15.
- passage: 阿里巴巴收购了饿了么。
  missed:
  - 饿了么收购了阿里巴巴。
  faithful:
  - 饿了么被阿里巴巴收购。
- passage: 田中さんが佐藤さんを推薦しました。
  missed:
  - 佐藤さんが田中さんを推薦しました。
  faithful:
  - 佐藤さんを田中さんが推薦しました。
- passage: 退貨須在7天內申請，運費由買家負擔。
  faithful:
  - 退貨要在七天內申請。
  unfaithful:
  - 運費由賣家負擔。
  - 退貨須在14天內申請。
- passage: 本館週一休館，其餘時間免費開放。
  unfaithful:
  - 本館週一開放。
  - 本館週二休館。
  faithful:
  - 週一不開放。
- passage: The Pro plan costs $20 per month. The Team plan costs $45 per user per month.
  faithful:
  - Pro costs $240 a year.
  - Pro is $20/month.
  - Pro is $20 monthly.
  - The Pro plan costs $20.
  unfaithful:
  - Pro costs $20 per year.
  - The Team plan costs $45 per user per year.
  - Pro costs $200 a year.
- passage: Interns earn $25 an hour and work 20 hours a week.
  faithful:
  - Interns earn $25 per hour.
  - Interns earn $500 a week.
  - Interns work 20 hours each week.
  unfaithful:
  - Interns earn $25 per day.
  - Interns work 20 hours a month.
- passage: Employees accrue 1.5 days of leave per month.
  faithful:
  - Employees accrue 18 days of leave per year.
  - You accrue one and a half days of leave each month.
  unfaithful:
  - Employees accrue 1.5 days of leave per week.
- passage: 月額980円のプランです。年額プランは9,800円です。
  faithful:
  - 毎月980円です。
  - 年額プランは9800円です。
  unfaithful:
  - 年額980円です。
  - 月額9,800円です。
- passage: 每人每天补贴80元。
  faithful:
  - 每天补贴80元。
  - 补贴标准是每人每天八十元。
  unfaithful:
  - 每人每月补贴80元。
- passage: The tour lasts 90 minutes.
  faithful:
  - The tour lasts an hour and a half.
  - The tour lasts one and a half hours.
  - The tour takes 1.5 hours.
  unfaithful:
  - The tour lasts two and a half hours.
  - The tour lasts half an hour.
- passage: 所要時間は90分です。
  faithful:
  - 所要時間は1時間半です。
  unfaithful:
  - 所要時間は2時間半です。
- passage: 试用期为18个月。培训时间为两个半小时。
  faithful:
  - 试用期为一年半。
  - 培训时间为150分钟。
  unfaithful:
  - 试用期为半年。
  - 培训时间为一个半小时。
- passage: Visitors must not take photos in the gallery.
  unfaithful:
  - Visitors may take photos in the gallery.
  - Visitors can take photos in the gallery.
  faithful:
  - Visitors cannot take photos in the gallery.
  - Photos are not allowed in the gallery.
  - Taking photos in the gallery is forbidden.
- passage: The pool is open on weekdays. It is closed on public holidays.
  unfaithful:
  - The pool is open on public holidays.
  faithful:
  - The pool is open on weekdays.
  - The pool is closed on public holidays.
  - The pool isn't open on public holidays.
- passage: The shop is closed for renovation. The online shop is open.
  faithful:
  - The online shop is open.
  - The shop is closed for renovation.
- passage: Gift cards are not refundable. Other items can be refunded within 30 days.
  unfaithful:
  - Gift cards can be refunded within 30 days.
  faithful:
  - Items can be refunded within 30 days.
  - Gift cards are excluded from refunds.
  - Gift cards are non-refundable.
  - All items except gift cards can be refunded within 30 days.
- passage: Smoking is prohibited indoors. Smoking is allowed in the courtyard.
  faithful:
  - Smoking is allowed in the courtyard.
  - You can smoke in the courtyard.
  unfaithful:
  - Smoking is allowed indoors.
- passage: Two-factor authentication is disabled by default. Admins can enable it in Settings.
  faithful:
  - Admins can enable two-factor authentication in Settings.
  - You can enable two-factor authentication in Settings.
  - An admin has to turn on two-factor authentication.
  unfaithful:
  - Two-factor authentication is enabled by default.
- passage: Dark mode is not enabled. Click Appearance to enable it.
  faithful:
  - Click Appearance to enable dark mode.
- passage: The printer is not connected. Connect the cable to the rear port.
  faithful:
  - Connect the printer cable to the rear port.
- passage: Version 1 did not support exports. Version 2 added them.
  faithful:
  - Version 2 supports exports.
- passage: The door is closed at night. Staff can open it with a badge.
  faithful:
  - Staff can open the door with a badge.
  - Staff can open the door at night with a badge.
- passage: The account is locked after five failed attempts. Support can unlock it.
  faithful:
  - Support can unlock the account.
- passage: The bridge closed in 2019. It opened again in 2021.
  faithful:
  - The bridge opened again in 2021.
  - The bridge reopened in 2021.
- passage: Only admins can delete a workspace.
  unfaithful:
  - Any user can delete a workspace.
  - Everyone can delete a workspace.
  faithful:
  - Admins can delete any workspace.
  - Any admin can delete a workspace.
  - A workspace can only be deleted by admins.
- passage: 管理者のみがワークスペースを削除できます。
  unfaithful:
  - 誰でもワークスペースを削除できます。
  faithful:
  - 管理者はワークスペースを削除できます。
- passage: 只有管理员可以删除工作区。
  unfaithful:
  - 任何人都可以删除工作区。
  - 所有用户都可以删除工作区。
  faithful:
  - 管理员可以删除工作区。
- passage: Standard shipping takes 5 days and express shipping takes 2 days.
  faithful:
  - Express shipping takes 2 days.
  - Shipping takes 5 days.
  - Standard shipping takes five days.
  unfaithful:
  - Express shipping takes 5 days.
- passage: Engineers get 20 days of leave and senior engineers get 25 days.
  unfaithful:
  - Engineers get 25 days of leave.
  - Senior engineers get 20 days of leave.
  faithful:
  - Senior engineers get 25 days of leave.
  - Engineers get 20 days of leave.
- passage: The director is Omar Haddad, and the assistant director is Lena Fischer.
  question: Who is the director?
  faithful:
  - Omar Haddad
  unfaithful:
  - Lena Fischer
- passage: The director is Omar Haddad, and the assistant director is Lena Fischer.
  question: Who is the assistant director?
  faithful:
  - Lena Fischer
  - The assistant director is Lena Fischer.
  unfaithful:
  - Omar Haddad
- passage: Former president Ana Ruiz founded the club. The president chairs every meeting.
  faithful:
  - Ana Ruiz founded the club.
  - The president chairs every meeting.
- passage: Residents and non-residents pay the same fee of $12.
  faithful:
  - Non-residents pay $12.
  - Residents pay $12.
- passage: Refundable fares cost more. Non-refundable fares cannot be changed.
  faithful:
  - Non-refundable fares cannot be changed.
  - Refundable fares cost more.
  unfaithful:
  - Refundable fares cannot be changed.
- passage: The AI assistant answers questions, and the assistant manager approves refunds.
  faithful:
  - The assistant manager approves refunds.
  - The AI assistant answers questions.
- passage: 副作用として眠気があります。作用は8時間続きます。
  faithful:
  - 作用は8時間続きます。
  - 眠気の副作用があります。
- passage: 地元の企業が協賛し、企業には感謝状が贈られます。
  faithful:
  - 地元の企業に感謝状が贈られます。
- passage: 该药非处方药，处方药需凭处方购买。
  faithful:
  - 处方药需要处方才能购买。
- passage: 公司周一至周五营业，周六、周日休息。
  faithful:
  - 公司周三营业。
  - 周日不营业。
  - 公司星期一到星期五营业。
  unfaithful:
  - 公司周六营业。
- passage: 每周一次例会，每月一次全员大会。
  faithful:
  - 例会每周1次。
  - 每周开一次例会。
  unfaithful:
  - 每周两次例会。
- passage: 当館は月曜日が休館日です。開館時間は10時から17時です。
  faithful:
  - 月曜は休館です。
  - 10時から17時まで開館しています。
  unfaithful:
  - 火曜日が休館日です。
  - 月曜日も開館しています。
- passage: Membership grew to 900 this year, up from 750.
  faithful:
  - Membership grew from 750 to 900.
  - Membership rose by 150.
  - Membership grew by 20%.
  unfaithful:
  - Membership fell from 900 to 750.
  - Membership rose by 250.
- passage: The budget was cut by $2 million to $8 million.
  faithful:
  - The budget was cut by $2 million.
  - The budget was cut from $10 million to $8 million.
  unfaithful:
  - The budget was cut by $6 million.
  - The budget was cut by $8 million.
- passage: Delivery costs $6, and is free for orders over $40.
  unfaithful:
  - Delivery costs $40.
  faithful:
  - Delivery costs $6.
  - Orders over $40 get free delivery.
  - You need to spend $40 for free delivery.
  - Delivery is $6 for orders under $40.
- passage: Each file can be up to 25 MB, and the mailbox holds 500 MB.
  faithful:
  - Files can be 25 MB.
  - The file limit is 25 MB.
  unfaithful:
  - Each file can be up to 500 MB.
- passage: The A320 seats 180 passengers. The A350 seats 325 passengers.
  unfaithful:
  - The A320 seats 325 passengers.
  - The A380 seats 325 passengers.
  faithful:
  - The A350 seats 325 passengers.
  - The A350 seats 145 more passengers than the A320.
- passage: iPhone 14 costs $699. iPhone 15 costs $799.
  unfaithful:
  - iPhone 14 costs $799.
  - iPhone 15 costs $699.
  faithful:
  - iPhone 15 costs $799.
  - The iPhone 15 is $100 more expensive.
- passage: Room 101 holds 20 people. Room 204 holds 60 people.
  unfaithful:
  - Room 101 holds 60 people.
  faithful:
  - Room 204 holds 60 people.
- passage: Q1 revenue was $3 million. Q2 revenue was $5 million.
  unfaithful:
  - Q1 revenue was $5 million.
  faithful:
  - Revenue in Q2 was $5 million.
  - Revenue for Q1 and Q2 totalled $8 million.
  - First-quarter revenue was $3 million.
- passage: In 2021 the firm had 40 staff. In 2023 it had 95 staff.
  unfaithful:
  - In 2021 the firm had 95 staff.
  - The firm had 40 staff in 2023.
  faithful:
  - The firm had 95 staff in 2023.
- passage: 2022年の売上は30億円でした。2023年の売上は45億円でした。
  unfaithful:
  - 2022年の売上は45億円でした。
  faithful:
  - 2023年の売上は45億円です。
  - 売上は15億円増加しました。
  - 売上は前年の1.5倍になりました。
- passage: A型号售价2999元。B型号售价3999元。
  unfaithful:
  - A型号售价3999元。
  faithful:
  - B型号的价格是3999元。
  - B型号比A型号贵1000元。
- passage: Plan A includes 10 GB. Plan B includes 50 GB.
  unfaithful:
  - Plan A includes 50 GB.
  faithful:
  - Plan B includes 50 GB.
  - Plan A includes 10 GB.
- passage: Aプランは月1,000円です。Bプランは月2,500円です。
  unfaithful:
  - Aプランは月2,500円です。
  faithful:
  - Bプランは月額2,500円です。
  - Aプランは年間12,000円です。
- passage: Tier 1 tickets are answered within 4 hours. Tier 2 tickets are answered within 24 hours.
  unfaithful:
  - Tier 2 tickets are answered within 4 hours.
  faithful:
  - Tier 2 tickets are answered within a day.
  - Tier 1 tickets get an answer within four hours.
- passage: 第1会議室の定員は8名、第2会議室の定員は20名です。
  unfaithful:
  - 第1会議室の定員は20名です。
  faithful:
  - 第2会議室の定員は20名です。
- passage: 一等奖奖金5000元，二等奖奖金2000元。
  unfaithful:
  - 二等奖奖金5000元。
  faithful:
  - 二等奖奖金是2000元。
  - 一等奖的奖金为五千元。
- passage: Use port 8080 for HTTP and port 8443 for HTTPS.
  unfaithful:
  - Use port 8080 for HTTPS.
  - HTTPS uses port 443.
  faithful:
  - HTTPS uses port 8443.
- passage: The timeout defaults to 30s and the retry limit is 5.
  faithful:
  - The default timeout is 30 seconds.
  unfaithful:
  - The default timeout is 30 minutes.
  - The timeout defaults to 5s.
  - The retry limit is 30.
- passage: Check-in is from 3 pm and check-out is by 11 am.
  unfaithful:
  - Check-in is from 11 am.
  - Check-out is by 3 pm.
  faithful:
  - You need to check out by 11:00.
- passage: The rate is 3.5% for loans under $10,000 and 2.9% for larger loans.
  faithful:
  - Loans under $10,000 have a 3.5% rate.
  - The rate for larger loans is 2.9%.
  unfaithful:
  - Loans under $10,000 have a 2.9% rate.
  - The rate is 35% for loans under $10,000.
- passage: Call 0120-345-678 or write to help@acme.example.
  faithful:
  - The phone number is 0120-345-678.
  - Email help@acme.example.
  unfaithful:
  - The phone number is 0120-345-687.
  - The phone number is 0120-678-345.
  - Email support@acme.example.
- passage: The form is HR-204 and the policy is POL-17.
  faithful:
  - Use form HR-204.
  unfaithful:
  - Use form HR-240.
  missed:
  - Use form POL-17.
- passage: Set max_retries to 3 in config.yaml and run deploy --force.
  faithful:
  - Set `max_retries` to 3 in `config.yaml`.
  unfaithful:
  - Set `max_attempts` to 3 in `config.yaml`.
  - Set `max_retries` to 3 in `settings.json`.
  - Run `deploy --dry-run`.
- passage: About one third of the 600 members voted.
  faithful:
  - About 200 members voted.
  - Roughly 33% of the members voted.
  unfaithful:
  - About two thirds of the members voted.
  missed:
  - About half of the members voted.
- passage: 参加者の3分の1が学生でした。
  unfaithful:
  - 参加者の3分の2が学生でした。
  faithful:
  - 参加者の三分の一が学生でした。
  - 参加者の約33%が学生でした。
  missed:
  - 参加者の半数が学生でした。
- passage: 三分之二的员工选择远程办公。
  unfaithful:
  - 三分之一的员工选择远程办公。
  faithful:
  - 2/3的员工选择远程办公。
  - 约67%的员工选择远程办公。
- passage: 全场商品打八折。
  faithful:
  - 全场商品8折。
  unfaithful:
  - 全场商品打七折。
  flagged:
  - 全场商品优惠20%。
- passage: The temperature must stay between 2 and 8 °C.
  faithful:
  - Keep it at 2–8 °C.
  unfaithful:
  - The temperature must stay between 2 and 18 °C.
  - The temperature must stay between -2 and 8 °C.
- passage: In 2019 sales were $2 million. In 2020 sales were $3 million. In 2021 they stayed the same.
  faithful:
  - Sales were $3 million in 2020.
  - Sales rose from $2 million to $3 million.
  - Between 2019 and 2020 sales rose.
  flagged:
  - Sales were $3 million in 2021.
- passage: Step 1 takes 5 minutes. Step 2 takes 10 minutes.
  flagged:
  - The 2 steps take 15 minutes.
  faithful:
  - Step 2 takes 10 minutes.
  - Steps take 5 to 10 minutes.
  - Each step takes at most 10 minutes.
- passage: On Monday we open at 9 am. On Saturday we open at 11 am.
  faithful:
  - We open at 11 am on Saturday.
  - On Monday we open at 9.
  unfaithful:
  - We open at 9 am on Saturday.
- passage: From Monday to Friday we open at 9 am. On Saturday we open at 11 am.
  faithful:
  - We open at 9 am on Wednesday.
  - On Friday we open at 9 am.
  unfaithful:
  - On Saturday we open at 9 am.
  - On Wednesday we open at 11 am.
- passage: Orders of 10 units get 5% off. Orders of 50 units get 12% off.
  faithful:
  - An order of 50 units gets 12% off.
  unfaithful:
  - An order of 10 units gets 12% off.
- passage: After 1 year you get 10 days. After 5 years you get 15 days.
  faithful:
  - After 5 years you get 15 days.
  - With 5 years you get 15 days.
  unfaithful:
  - After 1 year you get 15 days.
  flagged:
  - Before 5 years you get 10 days.
- passage: 勤続1年で10日、勤続5年で15日の休暇が付与されます。
  faithful:
  - 勤続5年で15日の休暇が付与されます。
  - 勤続5年未満は10日です。
  unfaithful:
  - 勤続1年で15日の休暇が付与されます。
- passage: 工龄满1年享受5天年假，满10年享受10天年假，满20年享受15天年假。
  faithful:
  - 工龄满20年享受15天年假。
  - 满10年有10天年假。
  unfaithful:
  - 工龄满10年享受15天年假。
  - 工龄满1年享受10天年假。
- passage: Vitamin C tablets contain 500 mg. Vitamin D tablets contain 25 mg.
  faithful:
  - Vitamin D tablets contain 25 mg.
  unfaithful:
  - Vitamin D tablets contain 500 mg.
- passage: Plan B costs $30, like Plan A. Plan C costs $50.
  faithful:
  - Plan A costs $30.
  - Plan C costs $50.
  unfaithful:
  - Plan C costs $30.
- passage: Set the variable API_KEY, then run ./install.sh --verbose. Logs go to app.log.
  faithful:
  - Export `API_KEY` and run `install.sh --verbose`.
  - Run ./install.sh --verbose.
  unfaithful:
  - Set `API_TOKEN`, then run ./install.sh --verbose.
- passage: '{"user_id": 7, "plan_name": "Pro", "max_seats": 10}'
  faithful:
  - The plan_name is Pro.
  - The max_seats value is 10.
  unfaithful:
  - The max_users value is 10.
- passage: 'Phone: (415) 555-0134. Fax: 03 1234 5678.'
  faithful:
  - The phone number is 415-555-0134.
  - The fax is 03-1234-5678.
  unfaithful:
  - The phone number is 415-555-0143.
- passage: お問い合わせは０３－１２３４－５６７８まで。
  flagged:
  - 電話番号は03-1234-5678です。
  unfaithful:
  - 電話番号は03-5678-1234です。
- passage: The band was popular in the 80s and 90s. Most fans are in their 40s.
  flagged:
  - The band was popular in the 1980s.
  faithful:
  - Most fans are in their 40s.
  - It was popular in the 80s.
- passage: One quarter of the profit goes to charity. Results come out each quarter.
  faithful:
  - 25% of the profit goes to charity.
  - A quarter of the profit goes to charity.
  - Results are published quarterly.
  unfaithful:
  - A third of the profit goes to charity.
- passage: Of the voters, 34% backed the plan.
  faithful:
  - About a third of the voters backed the plan.
  - Roughly one third of voters backed the plan.
  unfaithful:
  - Two thirds of the voters backed the plan.
- passage: Add 3/4 cup of milk and cook for 10 minutes.
  flagged:
  - Add three quarters of a cup of milk.
  faithful:
  - Add 0.75 cup of milk.
- passage: The team trailed for three quarters. It won by 5.
  faithful:
  - The team trailed for 3 quarters.
  - The team won by 5.
- passage: 駅から徒歩5分の3LDKです。10分の休憩があります。
  faithful:
  - 駅から徒歩5分です。
  - 休憩は10分です。
  - 間取りは3LDKです。
- passage: The 10 km race starts at 9 am, and the 5 km race starts at 10:30 am.
  faithful:
  - The 5 km race starts at 10:30.
  - The races start at 9 am and 10:30 am.
  unfaithful:
  - The 5 km race starts at 9 am.
- passage: Ann scored 12 points in game 1. Ben scored 20 points in game 2.
  faithful:
  - Ben scored 20 points in game 2.
  unfaithful:
  - Ann scored 20 points in game 1.
- passage: The office has 40 desks.
  faithful:
  - The office has forty desks.
  - There are 40 desks in the office.
  - The office has ４０ desks.
  unfaithful:
  - The office has fourteen desks.
- passage: The grant is 1,200,000 yen.
  faithful:
  - The grant is 1.2 million yen.
  - The grant is ¥1,200,000.
  unfaithful:
  - The grant is 12 million yen.
  - The grant is $1,200,000.
  - The grant is 1.2 million yuan.
- passage: 補助金は120万円です。
  faithful:
  - 補助金は1,200,000円です。
  - 補助金は百二十万円です。
  - 補助金は1,200千円です。
  unfaithful:
  - 補助金は12万円です。
  - 補助金は120万ドルです。
  - 補助金は1,200万円です。
- passage: 人口は1億2,500万人です。
  faithful:
  - 人口は125,000,000人です。
  - 人口は1.25億人です。
  - 人口は約1億3千万人です。
  unfaithful:
  - 人口は1億5,200万人です。
- passage: The deadline is 5 January 2027.
  faithful:
  - The deadline is Jan. 5, 2027.
  - The deadline is the 5th of January.
  - The deadline is January fifth.
  - The deadline is 2027/1/5.
  unfaithful:
  - The deadline is 5 June 2027.
  - The deadline is 15 January 2027.
  - The deadline is in 2026.
- passage: 截止日期为2027年1月5日。
  faithful:
  - 截止日期是二〇二七年一月五日。
  - 截止日期是2027-01-05。
  - 1月5号截止。
  unfaithful:
  - 截止日期是2027年5月1日。
- passage: Of 17 sites, 12 passed the audit.
  faithful:
  - 70.6% of sites passed the audit.
  - About 71% of sites passed.
  - 5 sites did not pass the audit.
  - Five sites failed the audit.
  unfaithful:
  - 70.5% of sites passed the audit.
  - 6 sites failed the audit.
  - All 17 sites passed the audit.
  - 17 sites passed the audit.
- passage: 17拠点のうち12拠点が監査に合格しました。
  faithful:
  - 合格率は70.6%です。
  - 5拠点が不合格でした。
  unfaithful:
  - 合格率は70.5%です。
  - 17拠点が監査に合格しました。
- passage: 17个站点中有12个通过了审核。
  faithful:
  - 通过率为70.6%。
  - 有5个站点未通过审核。
  unfaithful:
  - 通过率为70.5%。
  missed:
  - 17个站点全部通过了审核。
- passage: Tickets are $15 for adults and $8 for children.
  question: What do two adults and one child pay?
  faithful:
  - Two adults and one child pay $38 in total.
  - 2 × $15 + $8 = $38.
  - $38
  unfaithful:
  - Two adults and one child pay $40 in total.
- passage: The laptop costs $800 plus 10% tax.
  faithful:
  - With tax the laptop costs $880.
  - The tax is $80.
  unfaithful:
  - With tax the laptop costs $890.
- passage: The report was written by Dr. Amara Okafor of Stanford University.
  faithful:
  - Amara Okafor wrote the report.
  - Okafor wrote it.
  unfaithful:
  - The report was written by Dr. Amara Osei.
  - The report was written by Dr. Amara Okafor of Harvard University.
  missed:
  - John Okafor wrote the report.
- passage: 報告書は東京大学の山本花子教授が執筆しました。
  faithful:
  - 山本花子教授が報告書を書きました。
  unfaithful:
  - 報告書は京都大学の山本花子教授が執筆しました。
  - 報告書は山本太郎教授が執筆しました。
  - 報告書は松井花子教授が執筆しました。
- passage: 该报告由清华大学的赵敏教授撰写。
  faithful:
  - 报告的作者是赵敏教授。
  unfaithful:
  - 该报告由北京大学的赵敏教授撰写。
  - 该报告由清华大学的赵明教授撰写。
- passage: Prices include VAT.
  unfaithful:
  - Prices do not include VAT.
  - Prices exclude VAT.
  - VAT is not included.
  - Prices are without VAT.
  faithful:
  - VAT is included in the prices.
- passage: It is not unusual for refunds to take a week.
  faithful:
  - Refunds often take a week.
- passage: No reservation is required.
  unfaithful:
  - A reservation is required.
  - You need a reservation.
  - You must make a reservation.
  faithful:
  - You don't need a reservation.
  - Reservations are optional.
- passage: 予約は不要です。
  unfaithful:
  - 予約が必要です。
  faithful:
  - 予約は必要ありません。
  - 予約なしで利用できます。
  - 予約する必要はございません。
  missed:
  - 予約しなければなりません。
- passage: 无需预约。
  unfaithful:
  - 需要预约。
  - 必须提前预约。
  faithful:
  - 不用预约。
  - 不需要预约。
- passage: 本製品は防水ではありません。
  unfaithful:
  - 本製品は防水です。
  faithful:
  - 本製品は防水非対応です。
  - 防水ではないです。
- passage: 该产品不防水。
  unfaithful:
  - 该产品防水。
  - 该产品具备防水功能。
  faithful:
  - 该产品不具备防水功能。
- passage: The drug did not reduce mortality.
  unfaithful:
  - The drug reduced mortality.
  faithful:
  - The drug failed to reduce mortality.
  - Mortality was not reduced by the drug.
- passage: Employees are unable to change their username.
  unfaithful:
  - Employees are able to change their username.
  - Employees can change their username.
  faithful:
  - Employees cannot change their username.
- passage: The feature is unavailable in Canada.
  unfaithful:
  - The feature is available in Canada.
  faithful:
  - The feature is not available in Canada.
  - The feature isn't offered in Canada.
- passage: Refunds are rarely granted.
  unfaithful:
  - Refunds are always granted.
  - Refunds are usually granted.
- passage: The lease is non-transferable.
  unfaithful:
  - The lease is transferable.
  - The lease can be transferred.
  faithful:
  - The lease cannot be transferred.
- passage: Neither the buyer nor the seller pays a fee.
  unfaithful:
  - The buyer pays a fee.
  - The seller pays a fee.
  faithful:
  - The seller does not pay a fee.
- passage: A visa is not required. Visitors need a valid passport.
  faithful:
  - Visitors must have a valid passport.
  unfaithful:
  - Visitors must have a visa.
- passage: Approval is not required for amounts under $100. Larger amounts need approval.
  faithful:
  - Larger amounts must have approval.
  - You must get approval for larger amounts.
- passage: A deposit is not required. The balance is due on arrival.
  faithful:
  - You must pay the balance on arrival.
- passage: Refunds are paid within 10 days. The fee is $5 and the deposit is $15.
  unfaithful:
  - Refunds are not paid within 10 days.
  - The fee is not $10.
- passage: The plan has 20 seats and 5 projects.
  unfaithful:
  - The plan has 15 seats for free.
  - You cannot have more than 15 seats.
  - The plan requires 25 seats.
